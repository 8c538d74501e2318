- id: masail-al-intiqad
  name:
    ar: مسائل الانتقاد
    en: Masa'il al-Intiqad
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - رسائل الانتقاد
  editions:
    - shamela: 786
  ids:
    openiti: 0460IbnSharafQayruwani.MasailIntiqad
  sources:
    - work: kahhala
      at: 10/25
      for:
        - author
  review:
    status: model-labelled
