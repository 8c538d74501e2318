- id: al-dawa-ila-al-tamassuk-bi-al-quran
  name:
    ar: الدعوة إلى التمسك بالقرآن الكريم وأثره في حياة المسلم
    en: al-Da'wa ila al-Tamassuk bi-l-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7616
  review:
    status: model-labelled
