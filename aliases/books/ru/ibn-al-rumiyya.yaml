- id: al-rihla-al-nabatiyya
  name:
    ar: الرحلة النباتية
    en: al-Rihla al-Nabatiyya
    translit: al-Riḥlah al-nabātīyah
  genres:
    - medicine
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1419
      for:
        - author
    - work: hadiyya
      at: 1/93
      for:
        - author
    - work: idah
      at: 2/298
      for:
        - author
    - work: kahhala
      at: 2/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulim-bi-ma-zadahu-al-bukhari-ala-kitab-muslim
  name:
    ar: المعلم بما زاده البخاري على كتاب مسلم
    en: al-Mu'lim bi-ma Zadahu al-Bukhari ala Kitab Muslim
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/93
      for:
        - author
      says:
        name: المعلم بما رواه البخاري على شرط مسلم
    - work: kashf
      at: 2/1741
      for:
        - author
      says:
        name: المعلم بما رواه البخاري على كتاب مسلم
  review:
    status: model-labelled
