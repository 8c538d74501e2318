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
      year: 1424/2003
      volumes: 4
  ids:
    openiti: 0350IbnIbrahimFarabi.MucjamDiwanAdab
  sources:
    - work: kashf
      at: 1/774
      for:
        - name
        - author
    - work: zirikli
      at: أبو إبراهيم الفارابي
      for:
        - name
        - author
  review:
    status: model-labelled
