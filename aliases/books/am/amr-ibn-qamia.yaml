- id: diwan-amr-ibn-qamia
  name:
    ar: ديوان عمرو بن قميئة
    en: Diwan Amr ibn Qami'a
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149481
  review:
    status: model-labelled
