- id: jam-al-quran-al-karim-hifzan-wa-kitabatan
  name:
    ar: جمع القرآن الكريم حفظا وكتابة
    en: Jam al-Qur'an al-Karim Hifzan wa-Kitabatan
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11131
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
