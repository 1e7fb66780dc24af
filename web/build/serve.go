package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

// serve offers the page and dist/, and nothing else of the project, to this computer alone.
func serve() error {
	port := os.Getenv("PORT")
	listener, err := net.Listen("tcp", "127.0.0.1:"+cmp.Or(port, "8080"))
	if err != nil && port == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	routes := http.NewServeMux()
	index := func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "index.html") }
	routes.HandleFunc("GET /{$}", index)
	routes.HandleFunc("GET /index.html", index)
	routes.Handle("GET /dist/", http.StripPrefix("/dist", http.FileServer(http.Dir("dist"))))
	fresh := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		routes.ServeHTTP(w, r)
	})
	fmt.Printf("Dogleg is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	return (&http.Server{Handler: fresh, ReadHeaderTimeout: time.Minute}).Serve(listener)
}
