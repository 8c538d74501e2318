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
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
    - shamela: 9397
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  ids:
    openiti: 0366IbnNajidNaysaburi.Juz
  sources:
    - work: kahhala
      at: 2/298
      for:
        - author
  review:
    status: model-labelled
