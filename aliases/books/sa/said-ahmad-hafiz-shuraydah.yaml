- id: taqwim-turuq-talim-al-quran-wa-ulumihi
  name:
    ar: تقويم طرق تعليم القرآن وعلومه في مدارس تحفيظ القرآن الكريم
    en: Taqwim Turuq Ta'lim al-Qur'an wa-Ulumihi
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11106
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
