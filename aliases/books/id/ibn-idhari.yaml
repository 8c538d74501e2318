- id: al-bayan-al-mughrib
  name:
    ar: البيان المغرب في أخبار الأندلس والمغرب
    en: al-Bayan al-Mughrib
    translit: al-Bayān al-mughrib fī akhbār al-Andalus wa-al-Maghrib
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - البيان المغرب
    english-gloss:
      - The Amazing Story of the History of al-Andalus and the Maghrib
  translations:
    - language: fr
      title: Histoire de l'Afrique et de l'Espagne
  editions:
    - shamela: 11782
      publisher: دار الثقافة
      place: بيروت
      year: 1983 CE
      volumes: 2
  sources:
    - work: kahhala
      at: 12/12
      for:
        - author
  review:
    status: model-labelled
