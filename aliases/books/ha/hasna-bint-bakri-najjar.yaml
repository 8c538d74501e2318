- id: kitabat-al-hadith-al-nabawi-fi-ahd-al-nabi
  name:
    ar: كتابة الحديث النبوي في عهد النبي بين النهي والإذن
    en: Kitabat al-Hadith al-Nabawi fi Ahd al-Nabi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11344
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
