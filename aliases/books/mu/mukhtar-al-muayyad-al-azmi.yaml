- id: radd-al-fudul-fi-masalat-al-khamr-wa-l-kuhul
  name:
    ar: رد الفضول في مسألة الخمر والكحول
    en: Radd al-Fudul fi Mas'alat al-Khamr wa-l-Kuhul
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 12/209
      for:
        - name
        - author
    - work: idah
      at: 1/555
      for:
        - author
  review:
    status: model-labelled
