- id: arwah-sharida
  name:
    ar: أرواح شاردة
    en: Arwah Sharida
    translit: Arwāḥ shāridah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1368CaliMahmudTaha.ArwahSharida
  sources:
    - work: openiti
      at: 1368CaliMahmudTaha.ArwahSharida
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ali-mahmud-taha
  name:
    ar: ديوان علي محمود طه
    en: Diwan Ali Mahmud Taha
    translit: Dīwān ʻAlī Maḥmūd Ṭaha
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1368CaliMahmudTaha.DiwanCaliMahmudTaha
  sources:
    - work: openiti
      at: 1368CaliMahmudTaha.DiwanCaliMahmudTaha
      for:
        - name
        - author
  review:
    status: model-labelled
