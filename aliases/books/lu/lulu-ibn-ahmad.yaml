- id: juz-lulu
  name:
    ar: جزء لؤلؤ
    en: Juz Lu'lu
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5671
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0672IbnAhmaLuluDarir.Juz
  review:
    status: model-labelled
