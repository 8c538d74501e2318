- id: tadhkirat-al-kahhalin
  name:
    ar: تذكرة الكحالين
    en: Tadhkirat al-Kahhalin
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Memorandum Book of a Tenth-Century Oculist
    english-gloss:
      - Notebook of the Oculists
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: kahhala
      at: 7/163
      for:
        - name
        - author
  review:
    status: model-labelled
