- id: manhaj-ulama-al-hadith-wa-al-sunna-fi-usul-al-din
  name:
    ar: منهج علماء الحديث والسنة في أصول الدين
    en: Manhaj Ulama al-Hadith wa-l-Sunna fi Usul al-Din
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1382
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426
  review:
    status: model-labelled
