- id: diwan-urwa-ibn-al-ward
  name:
    ar: ديوان عروة بن الورد
    en: Diwan Urwa ibn al-Ward
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 6/279
      for:
        - author
  review:
    status: model-labelled
