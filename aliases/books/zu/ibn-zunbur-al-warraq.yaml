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
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      year: 1421/2001
  ids:
    openiti: 0396IbnCumarWarraq.Hadith
  sources:
    - work: shamela
      at: "21483"
      for:
        - name
        - author
  review:
    status: model-labelled
