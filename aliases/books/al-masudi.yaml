- id: muruj-al-dhahab
  name:
    ar: مروج الذهب ومعادن الجوهر
    en: Muruj al-Dhahab
  genres:
    - history
    - geography
  prominence: 4
  aliases:
    short-title:
      - مروج الذهب
    popular-name:
      - تاريخ المسعودي
    english-title:
      - The Meadows of Gold
      - Meadows of Gold and Mines of Gems
  review:
    status: model-labelled

- id: al-tanbih-wa-al-ishraf
  name:
    ar: التنبيه والإشراف
    en: al-Tanbih wa al-Ishraf
  genres:
    - history
    - geography
  prominence: 2
  editions:
    - shamela: 23718
  review:
    status: model-labelled
