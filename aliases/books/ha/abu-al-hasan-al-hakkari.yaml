- id: hadiyyat-al-ahya-ila-al-amwat
  name:
    ar: هدية الأحياء إلى الأموات وما يصل إليهم
    en: Hadiyyat al-Ahya ila al-Amwat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26926
      publisher: الدار الأثرية
  ids:
    openiti: 0486IbnAhmadHakkari.HadiyyatAhya
  review:
    status: model-labelled
