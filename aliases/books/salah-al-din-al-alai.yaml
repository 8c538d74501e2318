- id: jami-al-tahsil
  name:
    ar: جامع التحصيل في أحكام المراسيل
    en: Jami al-Tahsil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - جامع التحصيل
  editions:
    - shamela: 25864
  review:
    status: model-labelled
