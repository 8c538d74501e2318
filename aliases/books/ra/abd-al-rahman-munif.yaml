- id: mudun-al-milh
  name:
    ar: مدن الملح
    en: Mudun al-Milh
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Cities of Salt
  review:
    status: model-labelled

- id: sharq-al-mutawassit
  name:
    ar: شرق المتوسط
    en: Sharq al-Mutawassit
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - East of the Mediterranean
  translations:
    - language: fr
      title: À l'est de la Méditerranée
  review:
    status: model-labelled
