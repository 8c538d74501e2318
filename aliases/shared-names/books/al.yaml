- names:
    - أعلام النبوة
    - A'lam al-Nubuwwa
  type: book
  ask:
    - alam-al-nubuwwa-al-mawardi
    - alam-al-nubuwwa-abu-hatim
    - alam-al-nubuwwa-li-abi-ubayd-al-bakri
    - alam-al-nubuwwa-ibn-zafar-al-siqilli
    - alam-al-nubuwwa-li-ahmad-ibn-umar-al-udhri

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

- names:
    - العالم والمتعلم
    - al-Alim wa-l-Muta'allim
  type: book
  default: al-alim-wa-al-mutaallim
  others:
    - al-alim-wa-al-mutaallim-li-abi-bakr-al-warraq-al-tirmidhi
    - al-alim-wa-al-mutaallim-li-ahmad-ibn-aban-ibn-sayyid
  reason: This book is much better known than the others of that title.

- names:
    - ألفات القطع والوصل
    - Alifat al-Qat wa-l-Wasl
  type: book
  ask:
    - alifat-al-qat-wa-al-wasl
    - alifat-al-qat-wa-l-wasl-abu-bakr-ibn-al-anbari

- names:
    - الألغاز النحوية
    - al-Alghaz al-Nahwiyya
  type: book
  ask:
    - al-alghaz-al-nahwiyya-li-khalid-al-azhari
    - al-alghaz-al-nahwiyya
