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
  ids:
    openiti: 0697AbuCabbasShihabDinNabulusi.QawacidTafsirAhlam
  review:
    status: model-labelled
