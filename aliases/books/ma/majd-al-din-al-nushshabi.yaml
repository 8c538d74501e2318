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
  sources:
    - work: openiti
      at: 0657IbnIbrahimIrbili.MudhakaraFiAlqab
      for:
        - author
    - work: shamela
      at: "746"
      for:
        - name
        - author
  review:
    status: model-labelled
