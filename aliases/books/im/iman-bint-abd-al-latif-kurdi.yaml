- id: al-qabul-shurutuhu-wa-mujibatuhu
  name:
    ar: القبول شروطه وموجباته ودرجاته وعلاماته ومحبطاته
    en: al-Qabul Shurutuhu wa-Mujibatuhu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30145
  review:
    status: model-labelled

- id: al-kashif-li-daqaiq-al-mufradat-al-quraniyya
  name:
    ar: الكاشف لدقائق المفردات القرآنية
    en: al-Kashif li-Daqa'iq al-Mufradat al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 30053
  review:
    status: model-labelled

- id: al-yawm-al-akhir-ahdath-wa-ibar
  name:
    ar: اليوم الآخر أحداث وعبر
    en: al-Yawm al-Akhir Ahdath wa-Ibar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30073
  review:
    status: model-labelled
