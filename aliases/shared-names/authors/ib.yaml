- names:
    - إبراهيم بن محمد بن إبراهيم
  type: author
  ask:
    - ibrahim-al-halabi
    - abu-ishaq-al-isfarayini
    - burhan-al-din-al-safaqusi
    - ibn-al-mutamid
    - ibrahim-ibn-muhammad-al-shirazi
    - ibrahim-ibn-muhammad-al-nasawi

- names:
    - محمد بن أحمد بن منصور
  type: author
  ask:
    - al-ibshihi
    - abu-bakr-ibn-al-khayyat

- names:
    - إبراهيم بن أحمد بن محمد
  type: author
  ask:
    - ibrahim-ibn-ahmad-al-jazari
    - ibrahim-ibn-ahmad-al-raqqi

- names:
    - إبراهيم بن محمد بن أحمد
  type: author
  ask:
    - ibrahim-al-bajuri
    - ibrahim-al-birmawi

- names:
    - إبراهيم بن محمد بن عبد القادر
  type: author
  ask:
    - ibrahim-abd-al-qadir-al-mazini
    - ibrahim-al-tadili

- names:
    - ابن طهمان
  type: author
  default: ibrahim-ibn-tahman
  others:
    - yazid-ibn-al-haytham-al-daqqaq
  reason: This author is much better known than the other of that name.
