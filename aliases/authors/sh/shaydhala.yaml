id: shaydhala
name:
  ar: شيذلة
  en: Shaydhala
  translit: Shaydhalah
died: 494
prominence: 2
school: shafii
fields:
  - preacher
  - jurist
regions:
  - iraq
aliases:
  full:
    - عزيزي بن عبد الملك بن منصور
  kunya:
    - أبو المعالي
  nisba:
    - الجيلي
ids:
  tdv: seyzele
sources:
  - work: kahhala
    at: 6/281
    for:
      - name
      - died
  - work: kahhala
    at: 12/303
    for:
      - name
      - died
  - work: hadiyya
    at: 1/663
    for:
      - name
      - died
  - work: tdv
    at: seyzele
    for:
      - name
      - died
review:
  status: model-labelled
