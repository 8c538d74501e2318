id: abu-jafar-al-labli
name:
  ar: أبو جعفر اللبلي
  en: Abu Ja'far al-Labli
died: 691
prominence: 2
school: maliki
aliases:
  full:
    - أحمد بن يوسف
  kunya:
    - أبو جعفر
  laqab:
    - شهاب الدين
  nisba:
    - اللبلي
    - الفهري
ids:
  shamela: 1783
  openiti: 0691IbnYusufLabli
  tdv: lebli
sources:
  - work: kahhala
    at: 2/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/100
    for:
      - name
      - died
      - school
  - work: tdv
    at: lebli
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
