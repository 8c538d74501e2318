- id: matla-al-aqmar-wa-majma-al-anhar
  name:
    ar: مطلع الأقمار ومجمع الأنهار
    en: Matla al-Aqmar wa-Majma al-Anhar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/218
      for:
        - name
        - author
  review:
    status: model-labelled
