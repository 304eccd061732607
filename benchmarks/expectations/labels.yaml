change/test-weakened: {}
change/gate-loosened: {}
