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
      publisher: المجمع العلمي العربي
      place: دمشق
      year: 1950 CE
  ids:
    openiti: 0444IbnAbiHawl.FadailSham
  sources:
    - work: kashf
      at: 2/1275
      for:
        - author
    - work: hadiyya
      at: 1/687
      for:
        - name
        - author
  review:
    status: model-labelled
