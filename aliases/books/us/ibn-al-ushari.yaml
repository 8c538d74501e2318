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
      publisher: دار الصحابة للتراث بطنطا
  ids:
    openiti: 0451IbnCushariHanbali.FadailAbiBakr
  review:
    status: model-labelled
