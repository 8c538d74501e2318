- id: sharh-al-manzuma-al-sabzawari
  name:
    ar: شرح غرر الفرائد
    en: Sharh Ghurar al-Fara'id
    translit: Sharḥ Ghurar al-farāʼid
  genres:
    - philosophy
  prominence: 3
  aliases:
    popular-name:
      - شرح منظومة السبزواري
    english-title:
      - The Metaphysics of Sabzavari
  review:
    status: model-labelled
