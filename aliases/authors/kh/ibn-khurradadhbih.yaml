id: ibn-khurradadhbih
name:
  ar: ابن خرداذبه
  en: Ibn Khurradadhbih
  translit: Ibn Khurradādhbih
born: about 205
died: 280 or 300
prominence: 3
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
review:
  status: model-labelled
