- id: malhamat-hurr
  name:
    ar: ملحمة حر
    en: Malhamat Hurr
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 97802
      publisher: مكتبة الآداب
      place: القاهرة
      year: 1433/2011
      volumes: 1
  review:
    status: model-labelled
