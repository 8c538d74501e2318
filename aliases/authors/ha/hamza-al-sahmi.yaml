id: hamza-al-sahmi
name:
  ar: حمزة السهمي
  en: Hamza al-Sahmi
died: 427
prominence: 2
aliases:
  known-as:
    - السهمي
  full:
    - حمزة بن يوسف بن إبراهيم
  kunya:
    - أبو القاسم
  nisba:
    - السهمي
    - الجرجاني
    - القرشي
ids:
  shamela: 705
  openiti: 0427Sahmi
  wikidata: Q22687597
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
