- id: juz-al-qadi-al-ushnani
  name:
    ar: جزء القاضي الأشناني
    en: Juz al-Qadi al-Ushnani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9106
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الخراز
      year: 1422/2001
  sources:
    - work: shamela
      at: "9106"
      for:
        - author
  review:
    status: model-labelled
