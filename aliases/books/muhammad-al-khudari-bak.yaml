- id: nur-al-yaqin
  name:
    ar: نور اليقين في سيرة سيد المرسلين
    en: Nur al-Yaqin
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - نور اليقين
  editions:
    - shamela: 23692
  review:
    status: model-labelled
