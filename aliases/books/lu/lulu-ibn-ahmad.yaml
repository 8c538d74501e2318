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
      place: طنطا
      year: 1989 CE
  ids:
    openiti: 0672IbnAhmaLuluDarir.Juz
  sources:
    - work: shamela
      at: "5671"
      for:
        - name
        - author
  review:
    status: model-labelled
