- id: al-alim-wa-al-mutaallim-li-ahmad-ibn-aban-ibn-sayyid
  name:
    ar: العالم والمتعلم لأحمد بن أبان بن سيد
    en: al-Alim wa-l-Muta'allim li-Ahmad ibn Aban ibn Sayyid
    translit: al-ʻĀlim wa-al-mutaʻallim li-Aḥmad ibn Abān ibn Sayyid
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/132
      for:
        - name
        - author
  review:
    status: model-labelled
