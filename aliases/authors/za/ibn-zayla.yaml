id: ibn-zayla
name:
  ar: ابن زيلة
  en: Ibn Zayla
  translit: Ibn Zaylah
died: 440
prominence: 2
fields:
  - philosopher
  - musician
regions:
  - iran
aliases:
  ism:
    - الحسين
  kunya:
    - أبو منصور
  nisba:
    - الأصفهاني
ids:
  tdv: ibn-zeyle
sources:
  - work: kahhala
    at: 4/13
    for:
      - name
      - died
  - work: tdv
    at: ibn-zeyle
    for:
      - name
      - died
review:
  status: model-labelled
