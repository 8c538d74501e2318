- id: fadail-abi-bakr-al-siddiq
  name:
    ar: فضائل أبي بكر الصديق
    en: Fada'il Abi Bakr al-Siddiq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12742
      editor: عمرو عبد المنعم
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1413/1993
  ids:
    openiti: 0451IbnCushariHanbali.FadailAbiBakr
  sources:
    - work: kahhala
      at: 11/33
      for:
        - name
        - author
    - work: zirikli
      at: ابن العشاري
      for:
        - name
        - author
  review:
    status: model-labelled
