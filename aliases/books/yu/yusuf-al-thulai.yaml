- id: al-thamarat-al-yania
  name:
    ar: الثمرات اليانعة
    en: al-Thamarat al-Yani'a
  genres:
    - zaydi-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/559
      for:
        - name
        - author
    - work: kahhala
      at: 13/272
      for:
        - name
        - author
  review:
    status: model-labelled
