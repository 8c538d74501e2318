- id: marifat-al-farq-bayna-al-dad-wa-al-za
  name:
    ar: معرفة الفرق بين الضاد والظاء
    en: Ma'rifat al-Farq bayna al-Dad wa-l-Za
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14567
      editor: حاتم صالح الضامن
      publisher: دار نينوى للدراسات والنشر والتوزيع
      place: دمشق
      year: 1426/2005
  ids:
    openiti: 0634AbuBakrSabuni.MacrifatFarq
  sources:
    - work: openiti
      at: 0634AbuBakrSabuni.MacrifatFarq
      for:
        - author
    - work: shamela
      at: "14567"
      for:
        - name
        - author
  review:
    status: model-labelled
