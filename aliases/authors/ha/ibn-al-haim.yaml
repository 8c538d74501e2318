id: ibn-al-haim
name:
  ar: ابن الهائم
  en: Ibn al-Ha'im
died: 815
prominence: 2
school: shafii
aliases:
  full:
    - أحمد بن محمد بن عماد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
ids:
  shamela: 1338
  openiti: 0815IbnMuhammadShihabDinIbnHaim
  viaf: "56587788"
  tdv: ibnul-haim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
