- id: al-sirr-al-masun
  name:
    ar: السر المصون على كشف الظنون
    en: al-Sirr al-Masun
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 1237
  relations:
    continuation-of:
      - kashf-al-zunun
  review:
    status: model-labelled
