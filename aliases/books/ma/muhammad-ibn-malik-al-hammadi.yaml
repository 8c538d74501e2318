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
  ids:
    openiti: 0470IbnMalikYamani.KashfAsrarBatiniyya
  review:
    status: model-labelled
