id: inheritance
name:
  ar: الفرائض والوصايا
  en: Inheritance and Bequests
  translit: al-Fara'id wa al-Wasaya
prominence: 3
within: fiqh
aliases:
  known-as:
    - الفرائض
    - المواريث
    - الميراث
    - Inheritance
    - Inheritance law
    - Waris
  sub-topic:
    - الوصايا
    - Bequests
    - Wills
ids:
  shamela: 21
review:
  status: model-labelled
