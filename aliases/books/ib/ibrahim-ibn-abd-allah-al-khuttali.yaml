- id: al-mahabba-li-llah
  name:
    ar: المحبة لله
    en: al-Mahabba li-Llah
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26872
      editor: عادل بن عبد الشكور الزرقي
      publisher: دار الحضارة
      place: الرياض
      year: 1424/2003
  ids:
    openiti: 0270IbnCabdAllahKhutali.MahabbaLiLlah
  sources:
    - work: kahhala
      at: 1/51
      for:
        - author
    - work: ibn-al-nadim
      at: "237"
      for:
        - author
  review:
    status: model-labelled
