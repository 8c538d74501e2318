- id: al-qawl-al-sadid-fi-bad-masail-al-ijtihad-wa-al-taqlid
  name:
    ar: القول السديد في بعض مسائل الاجتهاد والتقليد
    en: al-Qawl al-Sadid fi Ba'd Masa'il al-Ijtihad wa-l-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6354
      editor: جاسم مهلهل الياسين وعدنان سالم الرومي
      publisher: دار الدعوة
      place: الكويت
      year: 1988 CE
  ids:
    openiti: 1061IbnMullaFarrukhRumi.QawlSadid
  sources:
    - work: hadiyya
      at: 2/280
      for:
        - name
        - author
    - work: kahhala
      at: 10/177
      for:
        - name
        - author
  review:
    status: model-labelled
