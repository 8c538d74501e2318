- id: bulugh-al-qira
  name:
    ar: بلوغ القرى في ذيل إتحاف الورى بأخبار أم القرى
    en: Bulugh al-Qira
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 1553
  relations:
    continuation-of:
      - ithaf-al-wara-bi-akhbar-umm-al-qura
  sources:
    - work: hadiyya
      at: 1/583
      for:
        - author
  review:
    status: model-labelled
