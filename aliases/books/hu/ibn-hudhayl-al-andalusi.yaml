- id: hilyat-al-fursan-wa-shiar-al-shujan
  name:
    ar: حلية الفرسان وشعار الشجعان
    en: Hilyat al-Fursan wa-Shi'ar al-Shuj'an
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 788
  ids:
    openiti: 0763IbnHudhaylAndalusi.HilyatFursan
  sources:
    - work: kahhala
      at: 7/121
      for:
        - name
        - author
  review:
    status: model-labelled
