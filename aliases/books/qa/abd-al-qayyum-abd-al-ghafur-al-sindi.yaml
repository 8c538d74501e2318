- id: jam-al-quran-al-karim-fi-ahd-al-khulafa-al-rashidin-abd-al-qayyum-abd-al-ghafur-al-sindi
  name:
    ar: جمع القرآن الكريم في عهد الخلفاء الراشدين
    en: Jam al-Qur'an al-Karim fi Ahd al-Khulafa al-Rashidin
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11132
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: safahat-fi-ulum-al-qiraat
  name:
    ar: صفحات في علوم القراءات
    en: Safahat fi Ulum al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8639
      publisher: المكتبة الإمدادية
      year: 1415
  review:
    status: model-labelled
