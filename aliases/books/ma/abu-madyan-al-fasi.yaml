- id: mustadhab-al-ikhbar
  name:
    ar: مستعذب الإخبار بأطيب الأخبار
    en: Musta'dhab al-Ikhbar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23675
      publisher: دار الكتب العلمية
  ids:
    openiti: 1132IbnAhmadAbuMadyanFasi.MustacdhabIkhbar
  review:
    status: model-labelled
