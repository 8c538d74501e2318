- id: al-muntaqa-min-musnad-al-muqillin
  name:
    ar: المنتقى من مسند المقلين
    en: al-Muntaqa min Musnad al-Muqillin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13072
      editor: عبد الله بن يوسف الجديع
      publisher: مكتبة دار الأقصى
      place: الكويت
      year: 1405
  ids:
    openiti: 0351IbnAhmadSijzi.MuntaqaMinMusnadMuqillin
  sources:
    - work: openiti
      at: 0351IbnAhmadSijzi.MuntaqaMinMusnadMuqillin
      for:
        - author
    - work: shamela
      at: "13072"
      for:
        - name
        - author
  review:
    status: model-labelled
