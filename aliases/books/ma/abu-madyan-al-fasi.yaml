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

- id: tuhfat-al-arib-wa-nuzhat-al-labib
  name:
    ar: تحفة الأريب ونزهة اللبيب
    en: Tuhfat al-Arib wa-Nuzhat al-Labib
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_2551
      for:
        - name
        - author
  review:
    status: model-labelled
