- id: al-mirat-hamdan-khuja
  name:
    ar: المرآة
    en: al-Mir'at
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: Le Miroir
  editions:
    - shamela: 14329
  ids:
    openiti: 1255HamdanKhwaja.Mirat
  review:
    status: model-labelled
