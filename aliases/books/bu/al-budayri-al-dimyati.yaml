- id: al-jawahir-al-ghawali
  name:
    ar: الجواهر الغوالي في ذكر الأسانيد العوالي
    en: al-Jawahir al-Ghawali
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10632
  ids:
    openiti: 1140IbnMuhammadDimyatiShafici.JawahirGhawali
  sources:
    - work: kahhala
      at: 11/264
      for:
        - author
  review:
    status: model-labelled
