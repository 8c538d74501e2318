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
      editor: عبد الله بن محمد عبد الرحيم البخاري
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1413
  sources:
    - work: shamela
      at: "26740"
      for:
        - author
  review:
    status: model-labelled
