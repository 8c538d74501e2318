- names:
    - الذهبي
    - al-Dhahabi
  type: author
  default: al-dhahabi
  others:
    - muhammad-husayn-al-dhahabi
  reason: Al-Dhahabi alone is the author of the Siyar.

- names:
    - محمد بن أحمد بن عثمان
  type: author
  ask:
    - al-dhahabi
    - ibn-al-haddad-al-wadi-ashi
    - abu-abd-allah-al-wannughi
    - shams-al-din-al-bisati
