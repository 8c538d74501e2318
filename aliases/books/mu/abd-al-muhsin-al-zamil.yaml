- id: sharh-al-qawaid-al-sadiyya
  name:
    ar: شرح القواعد السعدية
    en: Sharh al-Qawa'id al-Sa'diyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 16820
  review:
    status: model-labelled
