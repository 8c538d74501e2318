- id: wasilat-al-raghib
  name:
    ar: وسيلة الراغب لعمدة الطالب
    en: Wasilat al-Raghib li-Umdat al-Talib
    translit: Wasīlat al-rāghib li-ʻUmdat al-ṭālib
  genres:
    - hanbali-fiqh
  prominence: 1
  relations:
    versification-of:
      - umdat-al-talib-al-buhuti
  sources:
    - work: hadiyya
      at: 1/424
      for:
        - name
        - author
    - work: idah
      at: 2/706
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-kull-farid
  name:
    ar: عمدة كل فارض
    en: Umdat Kull Farid
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/424
      for:
        - name
        - author
    - work: idah
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled
