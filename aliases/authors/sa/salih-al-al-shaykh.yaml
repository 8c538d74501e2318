id: salih-al-al-shaykh
name:
  ar: صالح آل الشيخ
  en: Salih Al al-Shaykh
  translit: Ṣāliḥ Āl al-Shaykh
born: 1378
died: living
prominence: 3
school: hanbali
tradition: sunni
regions:
  - najd
aliases:
  full:
    - صالح بن عبد العزيز بن محمد بن إبراهيم
  nisba:
    - آل الشيخ
ids:
  shamela: 61
review:
  status: model-labelled
