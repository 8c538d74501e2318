id: safwan-ibn-idris
name:
  ar: صفوان بن إدريس
  en: Safwan ibn Idris
  translit: Ṣafwān ibn Idrīs
died: 598
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - andalus
aliases:
  full:
    - صفوان بن إدريس بن إبراهيم
  kunya:
    - أبو بحر
  nisba:
    - التجيبي
    - المرسي
ids:
  tdv: safvan-b-idris
sources:
  - work: kahhala
    at: 5/19
    for:
      - name
      - died
  - work: hadiyya
    at: 1/427
    for:
      - name
      - died
  - work: tdv
    at: safvan-b-idris
    for:
      - name
      - died
review:
  status: model-labelled
