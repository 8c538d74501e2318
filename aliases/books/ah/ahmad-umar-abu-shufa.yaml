- id: al-mujiza-al-quraniyya-haqaiq-ilmiyya-qatia
  name:
    ar: المعجزة القرآنية حقائق علمية قاطعة
    en: al-Mu'jiza al-Qur'aniyya Haqa'iq Ilmiyya Qati'a
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37987
      publisher: دار الكتب الوطنية
      year: 2003 CE
  review:
    status: model-labelled
