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
  relations:
    commentary-on:
      - ghurar-al-faraid
  review:
    status: model-labelled

- id: ghurar-al-faraid
  name:
    ar: غرر الفرائد
    en: Ghurar al-Fara'id
    translit: Ghurar al-farāʼid
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 13/127
      for:
        - name
        - author
  review:
    status: model-labelled
