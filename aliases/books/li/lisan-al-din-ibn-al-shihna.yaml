- id: lisan-al-hukkam
  name:
    ar: لسان الحكام
    en: Lisan al-Hukkam
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    full-title:
      - لسان الحكام في معرفة الأحكام
  editions:
    - shamela: 6179
  ids:
    openiti: 0882LisanDinIbnShihnaHalabi.LisanHukkam
  review:
    status: model-labelled
