id: abu-bakr-al-ismaili
name:
  ar: أبو بكر الإسماعيلي
  en: Abu Bakr al-Isma'ili
died: 371
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
