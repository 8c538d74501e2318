- id: taqsimat-al-awamil-wa-ilaluha
  name:
    ar: تقسيمات العوامل وعللها
    en: Taqsimat al-Awamil wa-Ilaluha
    translit: Taqsīmāt al-ʻawāmil wa-ʻilaluhā
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/390
      for:
        - name
        - author
    - work: kahhala
      at: 4/224
      for:
        - name
        - author
  review:
    status: model-labelled
