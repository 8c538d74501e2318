- id: dhakirat-al-jasad
  name:
    ar: ذاكرة الجسد
    en: Dhakirat al-Jasad
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Memory in the Flesh
  review:
    status: model-labelled
