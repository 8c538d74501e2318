- id: diwan-al-arab-wa-maydan-al-adab
  name:
    ar: ديوان العرب وميدان الأدب
    en: Diwan al-Arab wa-Maydan al-Adab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/286
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - author
    - work: kashf
      at: 1/800
      for:
        - name
        - author
  review:
    status: model-labelled
