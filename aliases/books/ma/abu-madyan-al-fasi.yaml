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
      place: بيروت
      year: 1425/2004
  ids:
    openiti: 1132IbnAhmadAbuMadyanFasi.MustacdhabIkhbar
  sources:
    - work: openiti
      at: 1132IbnAhmadAbuMadyanFasi.MustacdhabIkhbar
      for:
        - author
    - work: shamela
      at: "23675"
      for:
        - name
        - author
  review:
    status: model-labelled
