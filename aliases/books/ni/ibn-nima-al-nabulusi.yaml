- id: qawaid-tafsir-al-ahlam
  name:
    ar: قواعد تفسير الأحلام
    en: Qawa'id Tafsir al-Ahlam
  genres:
    - other-sciences
  prominence: 1
  aliases:
    popular-name:
      - البدر المنير في علم التعبير
  editions:
    - shamela: 10703
      publisher: مؤسسة الريان
      place: بيروت
      year: 1421/2000
      volumes: 1
  ids:
    openiti: 0697AbuCabbasShihabDinNabulusi.QawacidTafsirAhlam
  sources:
    - work: kashf
      at: 1/231
      for:
        - author
    - work: hadiyya
      at: 1/102
      for:
        - author
    - work: kahhala
      at: 1/266
      for:
        - author
    - work: zirikli
      at: ابن نعمة
      for:
        - author
  review:
    status: model-labelled
