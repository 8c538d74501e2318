- id: al-kashf-al-mubdi
  name:
    ar: الكشف المبدي
    en: al-Kashf al-Mubdi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9063
      editor: صالح بن علي المحسن وأبو بكر بن سالم شهال
      publisher: دار الفضيلة
      place: الرياض
      year: 1422/2002
  review:
    status: model-labelled
