- id: hadith-al-himyan
  name:
    ar: حديث الهميان
    en: Hadith al-Himyan
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21478
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0353IbnSacidTanukhi.HadithHimyan
  sources:
    - work: openiti
      at: 0353IbnSacidTanukhi.HadithHimyan
      for:
        - author
    - work: shamela
      at: "21478"
      for:
        - name
        - author
  review:
    status: model-labelled
