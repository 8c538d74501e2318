- id: manhaj-dhawi-al-nazar
  name:
    ar: منهج ذوي النظر شرح منظومة علم الأثر
    en: Manhaj Dhawi al-Nazar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - منهج ذوي النظر
  relations:
    commentary-on:
      - alfiyyat-al-suyuti
  review:
    status: model-labelled
