- id: tarikh-i-jahan-ara-yi-abbasi
  name:
    ar: تاريخ جهان آراي عباسي
    en: Tarikh-i Jahan Ara-yi Abbasi
    translit: Tārīkh-i jahān ārā-yi ʻAbbāsī
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - عباسنامه
  sources:
    - work: tdv
      at: tahir-vahid
      for:
        - name
        - author
    - work: fihrist
      at: work_1207
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
