id: ibn-khurradadhbih
name:
  ar: ابن خرداذبه
  en: Ibn Khurradadhbih
  translit: Ibn Khurradādhbih
born: about 205
died: 280 or 300
prominence: 3
fields:
  - geographer
regions:
  - iraq
  - iran
aliases:
  known-as:
    - Ibn Khordadbeh
  full:
    - عبيد الله بن عبد الله بن خرداذبه
  kunya:
    - أبو القاسم
ids:
  shamela: 762
  openiti: 0300IbnKhurdadhbih
  tdv: ibn-hurdazbih
sources:
  - work: kahhala
    at: 6/236
    for:
      - name
    says:
      died: 300
  - work: hadiyya
    at: 1/645
    says:
      died: about 300
  - work: tdv
    at: ibn-hurdazbih
    for:
      - name
    says:
      died: 300
review:
  status: model-labelled
