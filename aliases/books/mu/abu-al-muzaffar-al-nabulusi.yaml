- id: al-ahadith-al-sitta-al-iraqiyya
  name:
    ar: الأحاديث الستة العراقية
    en: al-Ahadith al-Sitta al-Iraqiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29466
      editor: أبو عمار عبد الله بن ضيف الله الشمراني
      year: 1413/1992
  ids:
    openiti: 0671AbuMuzaffarNabulusi.AhadithSittaCiraqiyya
  sources:
    - work: openiti
      at: 0671AbuMuzaffarNabulusi.AhadithSittaCiraqiyya
      for:
        - author
    - work: shamela
      at: "29466"
      for:
        - name
        - author
  review:
    status: model-labelled
