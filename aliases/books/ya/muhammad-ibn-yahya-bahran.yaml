- id: al-kafil-bi-nayl-al-sul
  name:
    ar: الكافل بنيل السول في علم الأصول
    en: al-Kafil bi-Nayl al-Sul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - متن الكافل
  editions:
    - shamela: 35182
  ids:
    openiti: 0957MuhammadIbnYahyaBahranZaydi.KafilBiNaylSul
  review:
    status: model-labelled
