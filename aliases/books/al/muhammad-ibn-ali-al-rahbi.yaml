- id: al-rahbiyya
  name:
    ar: الرحبية
    en: al-Rahbiyya
    translit: al-Raḥbīyah
  genres:
    - inheritance
  prominence: 3
  aliases:
    full-title:
      - بغية الباحث عن جمل الموارث
    popular-name:
      - متن الرحبية
      - المنظومة الرحبية
  editions:
    - shamela: 11372
      publisher: دار المطبوعات الحديثة
      year: 1406
  ids:
    openiti: 0577IbnMutafannina.BughyatBahith
  sources:
    - work: idah
      at: 1/186
      for:
        - author
    - work: kahhala
      at: 11/47
      for:
        - author
    - work: zirikli
      at: محمد بن علي الرحبي
      for:
        - author
  review:
    status: model-labelled
