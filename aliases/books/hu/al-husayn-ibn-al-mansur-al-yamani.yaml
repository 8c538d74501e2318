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
  review:
    status: model-labelled
