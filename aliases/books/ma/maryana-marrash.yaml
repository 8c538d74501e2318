- id: bint-fikr
  name:
    ar: بنت فكر
    en: Bint Fikr
    translit: Bint fikr
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 12/221
      for:
        - name
        - author
  review:
    status: model-labelled
