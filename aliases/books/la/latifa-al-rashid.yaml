- id: al-hadith-al-mawdui-al-manhaj-wa-al-tasil
  name:
    ar: الحديث الموضوعي المنهج والتأصيل والتمثيل
    en: al-Hadith al-Mawdu'i al-Manhaj wa-l-Ta'sil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 893
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1443/2021
  review:
    status: model-labelled
