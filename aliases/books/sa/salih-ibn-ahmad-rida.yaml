- id: tajribati-maa-al-ijaz-al-ilmi
  name:
    ar: تجربتي مع الإعجاز العلمي في السنة النبوية
    en: Tajribati ma'a al-I'jaz al-Ilmi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11080
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
