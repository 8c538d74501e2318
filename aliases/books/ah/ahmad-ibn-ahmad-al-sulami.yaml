- id: zahr-al-ghurar-fi-adad-al-ayat-wa-l-suwar
  name:
    ar: زهر الغرر في عدد الآيات والسور
    en: Zahr al-Ghurar fi Adad al-Ayat wa-l-Suwar
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
  review:
    status: model-labelled
