- names:
    - محمد رضا بن محمد
  type: author
  default: muhammad-rida-al-muzaffar
  others:
    - najib-al-din-rida-al-tabrizi
  reason: This author is much better known than the other of that name.
