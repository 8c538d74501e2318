- id: hadith-ibn-dizil
  name:
    ar: حديث ابن ديزيل
    en: Hadith Ibn Dizil
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26740
      publisher: مكتبة الغرباء الأثرية
  review:
    status: model-labelled
