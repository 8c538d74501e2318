- id: raf-al-astar-fi-hall-mughlaqat-al-izhar
  name:
    ar: رفع الأستار في حل مغلقات الإظهار
    en: Raf al-Astar fi Hall Mughlaqat al-Izhar
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - izhar-al-asrar
  sources:
    - work: kahhala
      at: 2/278
      for:
        - name
        - author
    - work: hadiyya
      at: 1/224
      for:
        - name
        - author
  review:
    status: model-labelled
