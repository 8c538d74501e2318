- id: taqwim-talim-hifz-al-quran
  name:
    ar: تقويم تعليم حفظ القرآن الكريم وتعليمه في حلقات جمعيات تحفيظ القرآن الكريم
    en: Taqwim Ta'lim Hifz al-Qur'an
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11103
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
