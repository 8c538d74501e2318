- id: kitab-al-hashaish
  name:
    ar: كتاب الحشائش
    en: Kitab al-Hasha'ish
  language: grc
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - De Materia Medica
  review:
    status: model-labelled
