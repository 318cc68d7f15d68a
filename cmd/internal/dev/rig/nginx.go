package rig

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"
)

// Nginx is a private reverse proxy with HTTPS on loopback.
type Nginx struct {
	URL    string       // such as https://127.0.0.1:40000
	Client *http.Client // which trusts its certificate
}

// nginxFrame is what a system's own nginx.conf puts around a site, with all files in one folder.
const nginxFrame = `daemon off; master_process off; pid pid; error_log log;
events {}
http {
access_log off;
client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
%s
}`

// NewNginx runs a site's server block for the rest of a test. It replaces only the
// address to listen at, the certificate, and the host and port in proxy_pass.
func NewNginx(t testing.TB, site, upstream string) *Nginx {
	t.Helper()
	program := "nginx"
	if _, err := exec.LookPath(program); err != nil {
		program = "/usr/sbin/nginx" // which is in no ordinary user's PATH
	}
	Need(t, program)
	dir, address := t.TempDir(), freeAddress(t)
	for pattern, value := range map[string]string{
		`(listen +)[^ ;]+`: address, `(proxy_pass +)http://[^/;]+`: upstream, `(ssl_certificate(?:_key)? +)[^;]+`: "site.pem",
	} {
		site = regexp.MustCompile(pattern).ReplaceAllString(site, "${1}"+value)
	}
	file, trusted := newCertificate(t)
	must(t, os.WriteFile(filepath.Join(dir, "site.pem"), file, 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxFrame, site), 0o600))

	cmd := exec.Command(program, "-p", dir, "-c", "nginx.conf", "-e", "log")
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have failed to start
		_ = cmd.Wait()
	})
	config := &tls.Config{RootCAs: trusted}
	Eventually(t, func() error {
		conn, err := tls.Dial("tcp", address, config)
		if err != nil {
			log, _ := os.ReadFile(filepath.Join(dir, "log"))
			return fmt.Errorf("nginx: %w\n%s", err, log)
		}
		return conn.Close()
	})
	return &Nginx{"https://" + address, &http.Client{Transport: &http.Transport{TLSClientConfig: config}}}
}

// freeAddress is for a program that cannot choose a port and tell which.
func freeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// newCertificate returns a PEM file with a certificate for loopback and its key, and a pool that trusts it.
func newCertificate(t testing.TB) ([]byte, *x509.CertPool) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	template.Subject.CommonName = "loopback"
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	secret, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	file := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(file)
	return append(file, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret})...), trusted
}
