- id: hawla-hadith-al-dhubab
  name:
    ar: حول حديث الذباب
    en: Hawla Hadith al-Dhubab
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10184
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
  review:
    status: model-labelled
