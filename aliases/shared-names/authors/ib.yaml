- names:
    - إبراهيم بن محمد بن إبراهيم
  type: author
  ask:
    - ibrahim-al-halabi
    - abu-ishaq-al-isfarayini
    - burhan-al-din-al-safaqusi
