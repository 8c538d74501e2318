- names:
    - الكندي
    - al-Kindi
  type: author
  default: al-kindi
  others:
    - abu-umar-al-kindi
  reason: Al-Kindi alone is the philosopher.

- names:
    - الكرماني
    - al-Kirmani
  type: author
  ask:
    - shams-al-din-al-kirmani
    - mahmud-ibn-hamza-al-kirmani
    - hamid-al-din-al-kirmani

- names:
    - عمر بن محمد بن يوسف
  type: author
  ask:
    - ibn-al-kindi
    - abu-al-husayn-al-azdi-al-qadi
