- id: diwan-katibi
  name:
    ar: ديوان كاتبي
    en: Diwan Katibi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/190
      for:
        - author
    - work: fihrist
      at: work_20664
      for:
        - author
  review:
    status: model-labelled
