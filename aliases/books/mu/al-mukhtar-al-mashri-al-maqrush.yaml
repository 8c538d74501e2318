- id: kayfa-taqra-al-quran-al-karim-bi-riwayat-al-imam-qalun
  name:
    ar: كيف تقرأ القرآن الكريم برواية الإمام قالون عن نافع المدني
    en: Kayfa Taqra al-Qur'an al-Karim bi-Riwayat al-Imam Qalun
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38033
      year: 2001 CE
  review:
    status: model-labelled
