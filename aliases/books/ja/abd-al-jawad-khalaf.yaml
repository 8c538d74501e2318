- id: madkhal-ila-al-tafsir-wa-ulum-al-quran
  name:
    ar: مدخل إلى التفسير وعلوم القرآن
    en: Madkhal ila al-Tafsir wa-Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 21486
      publisher: دار البيان العربي
      place: القاهرة
  review:
    status: model-labelled
