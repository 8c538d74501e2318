- id: rawd-al-qirtas
  name:
    ar: روض القرطاس
    en: Rawd al-Qirtas
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - الأنيس المطرب بروض القرطاس
  review:
    status: model-labelled
