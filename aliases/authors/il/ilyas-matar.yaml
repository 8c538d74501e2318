id: ilyas-matar
name:
  ar: إلياس مطر
  en: Ilyas Matar
  translit: Ilyās Maṭar
born: 1273
died: 1328
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - إلياس بن ديب بن إلياس
sources:
  - work: kahhala
    at: 2/313
    for:
      - name
      - born
      - died
review:
  status: model-labelled
