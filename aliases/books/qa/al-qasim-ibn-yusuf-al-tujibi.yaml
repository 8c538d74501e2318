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
  ids:
    openiti: 0730QasimTujibi.Barnamaj
  review:
    status: model-labelled
