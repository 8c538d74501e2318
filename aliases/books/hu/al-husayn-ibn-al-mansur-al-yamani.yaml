- id: adab-al-ulama-wa-al-mutaallimin
  name:
    ar: آداب العلماء والمتعلمين
    en: Adab al-Ulama wa-l-Muta'allimin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 649
  ids:
    openiti: 1050IbnMansurBiLlahYamani.AdabCulama
  sources:
    - work: hadiyya
      at: 1/322
      for:
        - name
        - author
    - work: kahhala
      at: 4/41
      for:
        - name
        - author
  review:
    status: model-labelled
