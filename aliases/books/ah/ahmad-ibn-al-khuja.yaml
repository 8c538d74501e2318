- id: kashf-al-litham-an-mahasin-al-islam
  name:
    ar: كشف اللثام عن محاسن الإسلام
    en: Kashf al-Litham an Mahasin al-Islam
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 2/100
      for:
        - name
        - author
  review:
    status: model-labelled
