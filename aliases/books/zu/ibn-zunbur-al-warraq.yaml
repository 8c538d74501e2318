- id: min-hadith-al-baghawi-wa-ibn-said-wa-al-hashimi
  name:
    ar: من حديث البغوي وابن صاعد والهاشمي
    en: Min Hadith al-Baghawi wa-Ibn Sa'id wa-l-Hashimi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21483
      publisher: مكتبة العبيكان
  ids:
    openiti: 0396IbnCumarWarraq.Hadith
  review:
    status: model-labelled
