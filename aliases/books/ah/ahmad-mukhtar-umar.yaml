- id: mujam-al-lugha-al-arabiyya-al-muasira
  name:
    ar: معجم اللغة العربية المعاصرة
    en: Mu'jam al-Lugha al-Arabiyya al-Mu'asira
    translit: Muʻjam al-lughah al-ʻArabīyah al-muʻāṣirah
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 29511
  review:
    status: model-labelled

- id: akhta-al-lugha-al-arabiyya-al-muasira
  name:
    ar: أخطاء اللغة العربية المعاصرة عند الكتاب والإذاعيين
    en: Akhta al-Lugha al-Arabiyya al-Mu'asira
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 2053
      publisher: عالم الكتب
  review:
    status: model-labelled

- id: al-bahth-al-lughawi-inda-al-arab
  name:
    ar: البحث اللغوي عند العرب
    en: al-Bahth al-Lughawi inda al-Arab
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 8670
      publisher: عالم الكتب
      year: 2003 CE
  review:
    status: model-labelled

- id: al-mujam-al-mawsui-li-alfaz-al-quran
  name:
    ar: المعجم الموسوعي لألفاظ القرآن الكريم وقراءاته
    en: al-Mu'jam al-Mawsu'i li-Alfaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8560
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: mujam-al-sawab-al-lughawi
  name:
    ar: معجم الصواب اللغوي
    en: Mu'jam al-Sawab al-Lughawi
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7517
  review:
    status: model-labelled
