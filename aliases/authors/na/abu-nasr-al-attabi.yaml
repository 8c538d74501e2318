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
  tdv: attabi-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/140
    for:
      - died
      - school
  - work: hadiyya
    at: 1/87
    for:
      - name
      - died
      - school
  - work: tdv
    at: attabi-ahmed-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
