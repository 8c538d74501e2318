- id: rahat-al-aql
  name:
    ar: راحة العقل
    en: Rahat al-Aql
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 1/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masabih-fi-ithbat-al-imama
  name:
    ar: المصابيح في إثبات الإمامة
    en: al-Masabih fi Ithbat al-Imama
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Master of the Age
  review:
    status: model-labelled
