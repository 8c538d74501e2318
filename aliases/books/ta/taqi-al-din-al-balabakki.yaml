- id: hadith-al-taqi-ibn-al-majd
  name:
    ar: حديث التقي بن المجد
    en: Hadith al-Taqi ibn al-Majd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9426
      publisher: مكتبة العبيكان
  ids:
    openiti: 0768IbnMuhammadTaqiDinBaclabakki.Hadith
  review:
    status: model-labelled
