- id: majma-al-tafasir-husayn-ibn-abbas-al-rumi
  name:
    ar: مجمع التفاسير لحسين بن عباس الرومي
    en: Majma al-Tafasir li-Husayn ibn Abbas al-Rumi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 4/14
      for:
        - name
        - author
    - work: hadiyya
      at: 1/324
      for:
        - name
        - author
    - work: idah
      at: 2/434
      for:
        - name
        - author
  review:
    status: model-labelled
