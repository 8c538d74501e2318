- id: al-muqawwimat-al-shakhsiyya-li-muallim-al-quran
  name:
    ar: المقومات الشخصية لمعلم القرآن الكريم
    en: al-Muqawwimat al-Shakhsiyya li-Mu'allim al-Qur'an
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8563
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
