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

- id: al-musnad-al-kabir-dalaj-al-sijzi
  name:
    ar: المسند الكبير لدعلج السجزي
    en: al-Musnad al-Kabir li-Da'laj al-Sijzi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/364
      for:
        - name
        - author
  review:
    status: model-labelled
