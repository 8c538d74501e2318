- id: kitabat-al-sunna-al-nabawiyya-fi-ahd-al-nabi
  name:
    ar: كتابة السنة النبوية في عهد النبي والصحابة وأثرها في حفظ السنة النبوية
    en: Kitabat al-Sunna al-Nabawiyya fi Ahd al-Nabi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11348
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
