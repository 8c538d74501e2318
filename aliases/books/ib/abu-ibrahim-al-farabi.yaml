- id: diwan-al-adab
  name:
    ar: ديوان الأدب
    en: Diwan al-Adab
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - معجم ديوان الأدب
  editions:
    - shamela: 9263
      editor: أحمد مختار عمر
  ids:
    openiti: 0350IbnIbrahimFarabi.MucjamDiwanAdab
  review:
    status: model-labelled
