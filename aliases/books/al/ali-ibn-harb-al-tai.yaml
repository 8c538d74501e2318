- id: al-thani-min-hadith-sufyan-ibn-uyayna
  name:
    ar: الثاني من حديث سفيان بن عيينة
    en: al-Thani min Hadith Sufyan ibn Uyayna
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29708
  ids:
    openiti: 0265CaliIbnHarbTai.HadithSufyanIbnCuyayna
  sources:
    - work: openiti
      at: 0265CaliIbnHarbTai.HadithSufyanIbnCuyayna
      for:
        - author
    - work: shamela
      at: "29708"
      for:
        - name
        - author
  review:
    status: model-labelled
