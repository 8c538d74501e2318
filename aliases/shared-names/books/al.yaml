- names:
    - أعلام النبوة
    - A'lam al-Nubuwwa
  type: book
  ask:
    - alam-al-nubuwwa-al-mawardi
    - alam-al-nubuwwa-abu-hatim

- names:
    - الألفية
    - al-Alfiyya
  type: book
  default: alfiyyat-ibn-malik
  others:
    - alfiyyat-al-iraqi
    - alfiyyat-al-suyuti
    - alfiyyat-ibn-muti
  reason: Al-Alfiyya alone is Ibn Malik's poem on grammar.

- names:
    - الألفاظ
    - al-Alfaz
  type: book
  ask:
    - al-alfaz-ibn-al-sikkit
    - al-alfaz-ibn-al-marzuban-al-bahith
