id: ibn-al-haim
name:
  ar: ابن الهائم
  en: Ibn al-Ha'im
born: 756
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
  - work: kahhala
    at: 2/137
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/120
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-haim
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
