id: al-kiya-al-harrasi
name:
  ar: الكيا الهراسي
  en: al-Kiya al-Harrasi
born: 450
died: 504
prominence: 2
school: shafii
aliases:
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - عماد الدين
  nisba:
    - الهراسي
    - الطبري
    - الشافعي
ids:
  shamela: 33
  openiti: 0504IbnMuhammadCimadDinTabari
  wikidata: Q22686019
  tdv: kiya-el-herrasi
sources:
  - work: kahhala
    at: 7/220
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/694
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: kiya-el-herrasi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
