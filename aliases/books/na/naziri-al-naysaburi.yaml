- id: diwan-naziri
  name:
    ar: ديوان نظيري
    en: Diwan Naziri
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/270
      for:
        - author
    - work: fihrist
      at: work_20675
      for:
        - author
  review:
    status: model-labelled
