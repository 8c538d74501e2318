- id: al-intisar-li-l-zamakhshari-min-ibn-al-munayyir
  name:
    ar: الانتصار للزمخشري من ابن المنير
    en: al-Intisar li-l-Zamakhshari min Ibn al-Munayyir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 5/319
      for:
        - name
        - author
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
  review:
    status: model-labelled
