- id: al-fakhri
  name:
    ar: الفخري في الآداب السلطانية والدول الإسلامية
    en: al-Fakhri
  genres:
    - history
    - governance
  prominence: 3
  aliases:
    short-title:
      - الفخري
  editions:
    - shamela: 12400
  review:
    status: model-labelled
