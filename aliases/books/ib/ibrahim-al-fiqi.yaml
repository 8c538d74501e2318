- id: al-tariq-ila-al-imtiyaz
  name:
    ar: الطريق إلى الامتياز
    en: al-Tariq ila al-Imtiyaz
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21569
      publisher: دار الراية
      year: 1430/2009
  review:
    status: model-labelled
