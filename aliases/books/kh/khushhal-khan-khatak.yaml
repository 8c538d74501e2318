- id: diwan-khushhal-khan
  name:
    ar: ديوان خوشحال خان
    en: Diwan Khushhal Khan
  language: ps
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
