- id: tadris-al-quran-al-karim-fi-al-sujun
  name:
    ar: تدريس القرآن الكريم في السجون ودور الملاحظة الاجتماعية
    en: Tadris al-Qur'an al-Karim fi al-Sujun
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11089
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
