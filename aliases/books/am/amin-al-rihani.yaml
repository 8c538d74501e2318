- id: muluk-al-arab
  name:
    ar: ملوك العرب
    en: Muluk al-Arab
  genres:
    - geography
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/10
      for:
        - name
        - author
  review:
    status: model-labelled
