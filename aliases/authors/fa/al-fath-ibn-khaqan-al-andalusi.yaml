id: al-fath-ibn-khaqan-al-andalusi
name:
  ar: الفتح بن خاقان
  en: al-Fath ibn Khaqan
died: 528 or 529
prominence: 2
aliases:
  full:
    - الفتح بن محمد بن عبيد الله بن خاقان
  kunya:
    - أبو نصر
  nisba:
    - القيسي
    - الإشبيلي
ids:
  shamela: 1254
  openiti: 0529FathIbnKhaqan
  wikidata: Q2829213
  viaf: "49581395"
  tdv: feth-b-hakan-el-kaysi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
