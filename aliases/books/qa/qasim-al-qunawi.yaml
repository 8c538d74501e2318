- id: anis-al-fuqaha
  name:
    ar: أنيس الفقهاء في تعريفات الألفاظ المتداولة بين الفقهاء
    en: Anis al-Fuqaha
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - أنيس الفقهاء
  editions:
    - shamela: 10930
      editor: يحيى حسن مراد
      publisher: دار الكتب العلمية
      year: 1424/2004
      volumes: 1
  ids:
    openiti: 0978QasimQunawi.AnisFuqaha
  sources:
    - work: idah
      at: 1/149
      for:
        - author
    - work: hadiyya
      at: 1/832
      for:
        - author
    - work: kahhala
      at: 8/105
      for:
        - author
  review:
    status: model-labelled
