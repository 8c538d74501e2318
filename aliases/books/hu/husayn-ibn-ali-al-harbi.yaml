- id: qawaid-al-tarjih-inda-al-mufassirin
  name:
    ar: قواعد الترجيح عند المفسرين دراسة نظرية تطبيقية
    en: Qawa'id al-Tarjih inda al-Mufassirin
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - قواعد الترجيح عند المفسرين
  editions:
    - shamela: 669
      publisher: دار القاسم
      year: 1429/2008
      volumes: 2
  review:
    status: model-labelled
