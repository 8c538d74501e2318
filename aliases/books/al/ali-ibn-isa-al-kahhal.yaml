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
  review:
    status: model-labelled
