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
  ids:
    openiti: 0270IbnCabdAllahKhutali.MahabbaLiLlah
  review:
    status: model-labelled
