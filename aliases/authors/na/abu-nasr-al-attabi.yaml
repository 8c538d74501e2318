id: abu-nasr-al-attabi
name:
  ar: أبو نصر العتابي
  en: Abu Nasr al-Attabi
died: 586
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - أحمد بن محمد بن عمر
  kunya:
    - أبو نصر
  laqab:
    - زين الدين
  nisba:
    - العتابي
    - البخاري
ids:
  shamela: 1683
  openiti: 0586IbnMuhammadAbuNasrCattabi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
