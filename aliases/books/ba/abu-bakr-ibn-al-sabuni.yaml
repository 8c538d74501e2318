- id: marifat-al-farq-bayna-al-dad-wa-al-za
  name:
    ar: معرفة الفرق بين الضاد والظاء
    en: Ma'rifat al-Farq bayna al-Dad wa-l-Za
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14567
  ids:
    openiti: 0634AbuBakrSabuni.MacrifatFarq
  review:
    status: model-labelled
