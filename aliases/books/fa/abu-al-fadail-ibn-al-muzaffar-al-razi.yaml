- id: hujaj-al-quran
  name:
    ar: حجج القرآن
    en: Hujaj al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5548
      editor: أحمد عمر المحمصاني الأزهري
      publisher: دار الرائد العربي
  ids:
    openiti: 0630IbnMuhammadBadrDinRazi.HujajQuran
  review:
    status: model-labelled

- id: mabahith-al-tafsir
  name:
    ar: مباحث التفسير
    en: Mabahith al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30518
  relations:
    study-of:
      - tafsir-al-thalabi
  ids:
    openiti: 0630IbnMuhammadBadrDinRazi.MabahithTafsir
  review:
    status: model-labelled
