- id: nayl-al-amani-min-fatawa-al-qadi
  name:
    ar: نيل الأماني من فتاوى القاضي محمد بن إسماعيل العمراني
    en: Nayl al-Amani min Fatawa al-Qadi
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 900
      year: 1443/2022
      volumes: 2
  review:
    status: model-labelled
