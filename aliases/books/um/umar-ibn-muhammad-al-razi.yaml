- id: musamarat-al-nudman-wa-muanasat-al-ikhwan
  name:
    ar: مسامرة الندمان ومؤانسة الإخوان
    en: Musamarat al-Nudman wa-Mu'anasat al-Ikhwan
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/312
      for:
        - name
        - author
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: idah
      at: 2/473
      for:
        - name
        - author
  review:
    status: model-labelled
