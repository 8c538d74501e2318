- id: al-fatawa-al-ridawiyya
  name:
    ar: الفتاوى الرضوية
    en: al-Fatawa al-Ridawiyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 3
  aliases:
    full-title:
      - العطايا النبوية في الفتاوى الرضوية
    popular-name:
      - Fatawa Razawiyya
  review:
    status: model-labelled

- id: kanz-al-iman
  name:
    ar: كنز الإيمان في ترجمة القرآن
    en: Kanz al-Iman
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - كنز الإيمان
  review:
    status: model-labelled
