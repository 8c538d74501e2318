id: ibn-lali-bali
name:
  ar: ابن لالي بالي
  en: Ibn Lali Bali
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
