- id: tarikh-ibn-main
  name:
    ar: تاريخ ابن معين
    en: Tarikh Ibn Ma'in
  genres:
    - biography
    - hadith-defects
  prominence: 3
  editions:
    - shamela: 3508
      recension:
        ar: الدوري
        en: al-Duri
      canonical: true
      reason: Al-Duri's recension, the fullest and the one usually meant.
    - shamela: 148
      recension:
        ar: الدارمي
        en: al-Darimi
      supplement: true
    - shamela: 101
      recension:
        ar: ابن محرز
        en: Ibn Muhriz
      supplement: true
  review:
    status: model-labelled

- id: sualat-ibn-al-junayd
  name:
    ar: سؤالات ابن الجنيد
    en: Su'alat Ibn al-Junayd
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 12698
  review:
    status: model-labelled
