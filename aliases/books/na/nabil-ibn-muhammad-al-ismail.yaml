- id: al-inaya-bi-al-quran-al-karim-wa-ulumihi
  name:
    ar: العناية بالقرآن الكريم وعلومه من بداية القرن الرابع الهجري إلى عصرنا الحاضر
    en: al-Inaya bi-l-Qur'an al-Karim wa-Ulumihi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8517
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
