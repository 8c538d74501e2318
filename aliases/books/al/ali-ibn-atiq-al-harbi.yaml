- id: iftiraat-al-munassirin-ala-al-quran
  name:
    ar: افتراءات المنصرين على القرآن الكريم أنه يؤيد زعم ألوهية المسيح
    en: Iftira'at al-Munassirin ala al-Qur'an
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 7515
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
