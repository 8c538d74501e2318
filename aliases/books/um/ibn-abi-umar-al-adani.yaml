- id: al-iman-ibn-abi-umar-al-adani
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13006
      editor: حمد بن حمدي الجابري الحربي
      publisher: الدار السلفية
      place: الكويت
      year: 1407
  ids:
    openiti: 0243IbnYahyaCadani.Iman
  sources:
    - work: kahhala
      at: 12/107
      for:
        - name
        - author
  review:
    status: model-labelled
