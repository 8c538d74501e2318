- id: diwan-amr-ibn-kulthum
  name:
    ar: ديوان عمرو بن كلثوم
    en: Diwan Amr ibn Kulthum
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
