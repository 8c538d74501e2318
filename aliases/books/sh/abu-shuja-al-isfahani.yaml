- id: matn-abi-shuja
  name:
    ar: متن أبي شجاع
    en: Matn Abi Shuja
    translit: Matn Abī Shujāʻ
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الغاية والتقريب
      - متن الغاية والتقريب
      - غاية الاختصار
      - مختصر أبي شجاع
      - متن التقريب
      - التقريب
    english-title:
      - The Ultimate Conspectus
    english-gloss:
      - The Goal and the Approximation
  translations:
    - language: fr
      title: Précis de jurisprudence musulmane selon le rite châfeite
  editions:
    - shamela: 11370
      publisher: عالم الكتب
  ids:
    openiti: 0593IbnHusaynShihabDinIsbahani.GhayaWaTaqrib
  sources:
    - work: kashf
      at: 2/1189
      for:
        - author
    - work: zirikli
      at: أبو شجاع
      for:
        - author
  review:
    status: model-labelled
