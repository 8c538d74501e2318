- id: diwan-khushhal-khan
  name:
    ar: ديوان خوشحال خان
    en: Diwan Khushhal Khan
  language: ps
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/302
      for:
        - author
  review:
    status: model-labelled
