- id: al-itba-abu-al-tayyib-al-lughawi
  name:
    ar: الإتباع
    en: al-Itba
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 37469
      editor: عز الدين التنوخي
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1380/1961
  ids:
    openiti: 0351AbuTayyibLughawi.Ittibac
  sources:
    - work: idah
      at: 2/406
      for:
        - author
    - work: hadiyya
      at: 1/633
      for:
        - author
  review:
    status: model-labelled
