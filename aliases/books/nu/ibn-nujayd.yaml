- id: juz-ibn-nujayd
  name:
    ar: جزء ابن نجيد
    en: Juz Ibn Nujayd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30113
      editor: جرار
    - shamela: 9397
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  ids:
    openiti: 0366IbnNajidNaysaburi.Juz
  review:
    status: model-labelled
