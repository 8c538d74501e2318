- id: sulafat-al-muasir
  name:
    ar: سلافة المعاصر
    en: Sulafat al-Mu'asir
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/165
      for:
        - name
        - author
  review:
    status: model-labelled
