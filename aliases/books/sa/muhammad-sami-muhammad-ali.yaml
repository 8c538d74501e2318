- id: fawaid-al-qari-min-kitab-fath-al-bari
  name:
    ar: فوائد القاري من كتاب فتح الباري
    en: Fawa'id al-Qari min Kitab Fath al-Bari
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 1294
  relations:
    selection-from:
      - fath-al-bari
  review:
    status: model-labelled
