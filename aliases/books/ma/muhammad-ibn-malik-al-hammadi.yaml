- id: kashf-asrar-al-batiniyya-wa-akhbar-al-qaramita
  name:
    ar: كشف أسرار الباطنية وأخبار القرامطة
    en: Kashf Asrar al-Batiniyya wa-Akhbar al-Qaramita
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - كشف أسرار الباطنية
  editions:
    - shamela: 38186
      editor: محمد عثمان الخشت
      publisher: مكتبة الساعي
      place: الرياض
  ids:
    openiti: 0470IbnMalikYamani.KashfAsrarBatiniyya
  sources:
    - work: openiti
      at: 0470IbnMalikYamani.KashfAsrarBatiniyya
      for:
        - author
    - work: shamela
      at: "38186"
      for:
        - name
        - author
  review:
    status: model-labelled
