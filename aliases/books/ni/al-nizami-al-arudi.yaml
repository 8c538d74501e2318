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
  sources:
    - work: hadiyya
      at: 1/86
      for:
        - name
        - author
  review:
    status: model-labelled
