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
      editor: محمد العربي الزبيري
      year: 2006 CE
  ids:
    openiti: 1255HamdanKhwaja.Mirat
  sources:
    - work: shamela
      at: "14329"
      for:
        - name
        - author
  review:
    status: model-labelled
