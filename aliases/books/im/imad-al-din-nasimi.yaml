- id: diwan-nasimi
  name:
    ar: ديوان نسيمي
    en: Diwan Nasimi
  language: az
  genres:
    - poetry
  prominence: 2
  note: He left collections in both Turkish and Persian.
  review:
    status: model-labelled
