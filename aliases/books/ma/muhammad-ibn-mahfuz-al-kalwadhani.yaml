- id: al-farid-muhammad-ibn-mahfuz-al-kalwadhani
  name:
    ar: الفريد لمحمد بن محفوظ الكلوذاني
    en: al-Farid li-Muhammad ibn Mahfuz al-Kalwadhani
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/175
      for:
        - name
        - author
    - work: hadiyya
      at: 2/88
      for:
        - name
        - author
    - work: idah
      at: 2/319
      for:
        - name
        - author
  review:
    status: model-labelled
