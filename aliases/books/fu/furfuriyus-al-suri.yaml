- id: isaghuji-furfuriyus
  name:
    ar: إيساغوجي فرفوريوس
    en: Isaghuji Furfuriyus
  language: grc
  genres:
    - logic
  prominence: 2
  aliases:
    english-title:
      - Isagoge
  review:
    status: model-labelled
