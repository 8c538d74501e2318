- id: mizan-al-hikma
  name:
    ar: ميزان الحكمة
    en: Mizan al-Hikma
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
