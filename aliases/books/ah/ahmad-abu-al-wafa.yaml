- id: taqwim-al-amal-allati-tanawalat-al-ijaz-al-ilmi
  name:
    ar: تقويم الأعمال التي تناولت الإعجاز العلمي والطبي في السنة النبوية
    en: Taqwim al-A'mal allati Tanawalat al-I'jaz al-Ilmi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11102
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
