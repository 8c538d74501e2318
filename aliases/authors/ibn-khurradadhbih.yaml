id: ibn-khurradadhbih
name:
  ar: ابن خرداذبه
  en: Ibn Khurradadhbih
died: 280 or 300
prominence: 3
aliases:
  known-as:
    - Ibn Khordadbeh
  full:
    - عبيد الله بن عبد الله بن خرداذبه
  kunya:
    - أبو القاسم
ids:
  shamela: 762
review:
  status: model-labelled
