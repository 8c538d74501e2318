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

- id: munshaat-tahir-wahid
  name:
    ar: منشآت طاهر وحيد
    en: Munsha'at Tahir Wahid
  language: fa
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_1700
      for:
        - name
        - author
  review:
    status: model-labelled
