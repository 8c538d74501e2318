- id: shahran-fi-urubba
  name:
    ar: شهران في أوربا
    en: Shahran fi Urubba
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/95
      for:
        - name
        - author
  review:
    status: model-labelled
