- id: khulasat-al-jawahir-al-zakiyya
  name:
    ar: خلاصة الجواهر الزكية في فقه المالكية
    en: Khulasat al-Jawahir al-Zakiyya
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 37064
  ids:
    openiti: 0979IbnTurkiMaliki.KhulasatJawahirZakiyya
  review:
    status: model-labelled
