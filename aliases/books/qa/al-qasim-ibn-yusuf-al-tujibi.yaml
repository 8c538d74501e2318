- id: barnamaj-al-tujibi
  name:
    ar: برنامج التجيبي
    en: Barnamaj al-Tujibi
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 9870
      editor: عبد الحفيظ منصور
      publisher: الدار العربية للكتاب
      place: تونس
      year: 1981 CE
  ids:
    openiti: 0730QasimTujibi.Barnamaj
  sources:
    - work: openiti
      at: 0730QasimTujibi.Barnamaj
      for:
        - author
    - work: shamela
      at: "9870"
      for:
        - name
        - author
  review:
    status: model-labelled
