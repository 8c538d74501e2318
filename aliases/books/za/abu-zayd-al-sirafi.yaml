- id: rihlat-al-sirafi
  name:
    ar: رحلة السيرافي
    en: Rihlat al-Sirafi
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - أخبار الصين والهند
    english-title:
      - Accounts of China and India
  editions:
    - shamela: 11269
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 1999 CE
      volumes: 1
  ids:
    openiti: 0330AbuZaydSirafi.Rihla
  sources:
    - work: shamela
      at: "11269"
      for:
        - name
        - author
  review:
    status: model-labelled
