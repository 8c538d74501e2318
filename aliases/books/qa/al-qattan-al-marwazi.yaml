- id: al-dawha-fi-al-ansab
  name:
    ar: الدوحة في الأنساب
    en: al-Dawha fi al-Ansab
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 3/260
      for:
        - name
        - author
  review:
    status: model-labelled
