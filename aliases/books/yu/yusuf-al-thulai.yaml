- id: al-thamarat-al-yania
  name:
    ar: الثمرات اليانعة
    en: al-Thamarat al-Yani'a
  genres:
    - zaydi-fiqh
    - tafsir
  prominence: 2
  review:
    status: model-labelled
