extends: schools
schools:
  dockside: {remove: yes}
