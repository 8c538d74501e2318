id: khalid-al-muslih
name:
  ar: خالد المصلح
  en: Khalid al-Muslih
died: living
prominence: 2
aliases:
  full:
    - خالد بن عبد الله
  nisba:
    - المصلح
ids:
  shamela: 1030
review:
  status: model-labelled
