- id: fadail-al-sham-wa-dimashq
  name:
    ar: فضائل الشام ودمشق
    en: Fada'il al-Sham wa-Dimashq
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 26527
      editor: صلاح الدين المنجد
  ids:
    openiti: 0444IbnAbiHawl.FadailSham
  review:
    status: model-labelled
