id: ahmad-al-manini
name:
  ar: أحمد المنيني
  en: Ahmad al-Manini
  translit: Aḥmad al-Manīnī
born: 1089
died: 1172
prominence: 2
school: hanafi
fields:
  - traditionist
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن علي بن عمر
  kunya:
    - أبو النجاح
  laqab:
    - شهاب الدين
  nisba:
    - الدمشقي
ids:
  tdv: ahmed-el-menini
sources:
  - work: kahhala
    at: 2/15
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/175
    for:
      - name
      - born
      - died
  - work: tdv
    at: ahmed-el-menini
    for:
      - name
      - died
review:
  status: model-labelled
