- id: chahar-maqala
  name:
    ar: جهار مقاله
    en: Chahar Maqala
    translit: Chahār maqālah
  language: fa
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Four Discourses
  translations:
    - language: fr
      title: Les Quatre Discours
  review:
    status: model-labelled
