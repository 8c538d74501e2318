id: shafiq-mansur-yakan
name:
  ar: شفيق منصور يكن
  en: Shafiq Mansur Yakan
born: 1272
died: 1308
prominence: 1
fields:
  - mathematician
regions:
  - egypt
aliases:
  full:
    - شفيق بن منصور
sources:
  - work: kahhala
    at: 4/303
    for:
      - name
      - born
      - died
review:
  status: model-labelled
