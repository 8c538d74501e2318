- id: fawaid-abi-al-qasim-al-hurfi-riwayat-al-ansari
  name:
    ar: فوائد أبي القاسم الحرفي رواية الأنصاري
    en: Fawa'id Abi al-Qasim al-Hurfi Riwayat al-Ansari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26584
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2007 CE
  sources:
    - work: shamela
      at: "26584"
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-abi-al-qasim-al-hurfi-riwayat-al-thaqafi
  name:
    ar: فوائد أبي القاسم الحرفي رواية الثقفي
    en: Fawa'id Abi al-Qasim al-Hurfi Riwayat al-Thaqafi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26533
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2007 CE
  sources:
    - work: shamela
      at: "26533"
      for:
        - author
  review:
    status: model-labelled
