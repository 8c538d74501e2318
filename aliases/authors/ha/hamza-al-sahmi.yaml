id: hamza-al-sahmi
name:
  ar: حمزة السهمي
  en: Hamza al-Sahmi
born: 340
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
  - work: kahhala
    at: 4/82
    for:
      - name
      - born
    says:
      died: 428
  - work: hadiyya
    at: 1/336
    for:
      - name
      - died
  - work: zirikli
    at: حمزة السهمي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
