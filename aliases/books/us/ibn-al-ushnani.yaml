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
      publisher: دار الخراز
  review:
    status: model-labelled
