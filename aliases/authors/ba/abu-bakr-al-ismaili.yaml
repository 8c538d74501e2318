id: abu-bakr-al-ismaili
name:
  ar: أبو بكر الإسماعيلي
  en: Abu Bakr al-Isma'ili
died: 371
prominence: 2
school: shafii
aliases:
  known-as:
    - الإسماعيلي
  full:
    - أحمد بن إبراهيم بن إسماعيل
  kunya:
    - أبو بكر
  nisba:
    - الإسماعيلي
    - الجرجاني
    - الشافعي
ids:
  shamela: 173
  openiti: 0371AhmadJurjani
  wikidata: Q25450758
  tdv: ismaili
sources:
  - work: kahhala
    at: 1/135
    for:
      - name
      - school
  - work: hadiyya
    at: 1/66
    for:
      - name
      - died
      - school
  - work: tdv
    at: ismaili
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
