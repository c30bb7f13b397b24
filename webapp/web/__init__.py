"""The server: pages, the JSON API and the socket. Only this package knows Flask and gevent."""
