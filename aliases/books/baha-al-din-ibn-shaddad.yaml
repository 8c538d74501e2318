- id: al-nawadir-al-sultaniyya
  name:
    ar: النوادر السلطانية والمحاسن اليوسفية
    en: al-Nawadir al-Sultaniyya
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - النوادر السلطانية
    popular-name:
      - سيرة صلاح الدين
    english-title:
      - The Rare and Excellent History of Saladin
  editions:
    - shamela: 12716
  review:
    status: model-labelled
