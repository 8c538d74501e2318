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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
