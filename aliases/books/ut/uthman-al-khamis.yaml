- id: waqafat-maa-kitab-al-murajaat
  name:
    ar: وقفات مع كتاب المراجعات
    en: Waqafat ma'a Kitab al-Muraja'at
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1895
  relations:
    study-of:
      - al-murajaat
  review:
    status: model-labelled
