- names:
    - محمد بن صالح بن محمد
  type: author
  ask:
    - ibn-uthaymin
    - sadr-al-din-al-amili
