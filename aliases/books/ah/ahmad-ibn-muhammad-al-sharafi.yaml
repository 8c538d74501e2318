- id: al-laali-al-mudiyya
  name:
    ar: اللآلئ المضية
    en: al-La'ali al-Mudiyya
    translit: al-Laʼāliʼ al-muḍīyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1055AhmadSharafi.AliMudia
  sources:
    - work: openiti
      at: 1055AhmadSharafi.AliMudia
      for:
        - name
        - author
  review:
    status: model-labelled
