- id: asalib-al-dawa-ila-allah-fi-al-quran-al-karim
  name:
    ar: أساليب الدعوة إلى الله في القرآن الكريم
    en: Asalib al-Da'wa ila Allah fi al-Qur'an al-Karim
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 22748
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
