- id: jam-al-quran-dirasa-tahliliyya-li-marwiyyatihi
  name:
    ar: جمع القرآن دراسة تحليلية لمروياته
    en: Jam al-Qur'an Dirasa Tahliliyya li-Marwiyyatihi
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 37676
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
  review:
    status: model-labelled
