- id: al-barq-al-mutaalliq-fi-mahasin-jilliq
  name:
    ar: البرق المتألق في محاسن جلق
    en: al-Barq al-Muta'alliq fi Mahasin Jilliq
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/28
      for:
        - name
        - author
    - work: idah
      at: 1/176
      for:
        - name
        - author
  review:
    status: model-labelled
