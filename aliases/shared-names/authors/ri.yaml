- names:
    - محمد رضا بن محمد
  type: author
  ask:
    - muhammad-rida-al-muzaffar
    - najib-al-din-rida-al-tabrizi
