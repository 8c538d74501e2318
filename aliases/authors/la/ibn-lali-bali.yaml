id: ibn-lali-bali
name:
  ar: ابن لالي بالي
  en: Ibn Lali Bali
born: 934
died: 992
prominence: 1
school: hanafi
aliases:
  known-as:
    - علي بن بالي
  ism:
    - علي
  nisba:
    - القسطنطيني
ids:
  shamela: 1173
  openiti: 0992CaliIbnBaliManq
sources:
  - work: kahhala
    at: 7/172
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/749
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
