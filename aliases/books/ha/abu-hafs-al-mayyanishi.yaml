- id: ma-la-yasau-al-muhaddith-jahluh
  name:
    ar: ما لا يسع المحدث جهله
    en: Ma la Yasa'u al-Muhaddith Jahluh
    translit: Mā lā yasaʻu al-muḥaddith jahluh
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: meyyanisi
      for:
        - name
        - author
  review:
    status: model-labelled
