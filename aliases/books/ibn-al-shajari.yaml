- id: amali-ibn-al-shajari
  name:
    ar: أمالي ابن الشجري
    en: Amali Ibn al-Shajari
  genres:
    - grammar
    - literature
  prominence: 2
  aliases:
    popular-name:
      - الأمالي الشجرية
  editions:
    - shamela: 120922
  review:
    status: model-labelled
