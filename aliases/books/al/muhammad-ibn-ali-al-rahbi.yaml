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
  ids:
    openiti: 0577IbnMutafannina.BughyatBahith
  review:
    status: model-labelled
