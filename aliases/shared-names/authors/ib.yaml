- names:
    - إبراهيم بن محمد بن إبراهيم
  type: author
  ask:
    - ibrahim-al-halabi
    - abu-ishaq-al-isfarayini
    - burhan-al-din-al-safaqusi
    - ibn-al-mutamid
    - ibrahim-ibn-muhammad-al-shirazi

- names:
    - محمد بن أحمد بن منصور
  type: author
  default: al-ibshihi
  others:
    - abu-bakr-ibn-al-khayyat
  reason: This author is much better known than the other of that name.

- names:
    - إبراهيم بن أحمد بن محمد
  type: author
  ask:
    - ibrahim-ibn-ahmad-al-jazari
    - ibrahim-ibn-ahmad-al-raqqi

- names:
    - إبراهيم بن محمد بن أحمد
  type: author
  default: ibrahim-al-bajuri
  others:
    - ibrahim-al-birmawi
  reason: This author is much better known than the other of that name.

- names:
    - إبراهيم بن محمد بن عبد القادر
  type: author
  default: ibrahim-abd-al-qadir-al-mazini
  others:
    - ibrahim-al-tadili
  reason: This author is much better known than the other of that name.

- names:
    - ابن طهمان
  type: author
  default: ibrahim-ibn-tahman
  others:
    - yazid-ibn-al-haytham-al-daqqaq
  reason: This author is much better known than the other of that name.
