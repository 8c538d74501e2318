- id: tadwin-al-sunna-al-nabawiyya-fi-al-qarnayn-al-thani-wa-al-thalith
  name:
    ar: تدوين السنة النبوية في القرنين الثاني والثالث للهجرة
    en: Tadwin al-Sunna al-Nabawiyya fi al-Qarnayn al-Thani wa-l-Thalith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11090
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
