- id: al-mudhakara-fi-alqab-al-shuara
  name:
    ar: المذاكرة في ألقاب الشعراء
    en: al-Mudhakara fi Alqab al-Shu'ara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 746
  ids:
    openiti: 0657IbnIbrahimIrbili.MudhakaraFiAlqab
  review:
    status: model-labelled
