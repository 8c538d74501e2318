- id: balaghat-ibn-shihab-al-zuhri-wa-idrajatuhu
  name:
    ar: بلاغات ابن شهاب الزهري وإدراجاته في الكتب الستة
    en: Balaghat Ibn Shihab al-Zuhri wa-Idrajatuhu
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 132393
      year: 1438/2017
  review:
    status: model-labelled

- id: riwayat-al-baghawi-fi-tafsirihi
  name:
    ar: روايات البغوي في تفسيره معالم التنزيل عن شيخه عبد الواحد المليحي
    en: Riwayat al-Baghawi fi Tafsirihi
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 132397
      year: 1435/2014
  relations:
    study-of:
      - tafsir-al-baghawi
  review:
    status: model-labelled
