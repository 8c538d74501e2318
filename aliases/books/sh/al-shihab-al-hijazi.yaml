- id: al-kunnas-al-jawari
  name:
    ar: الكنس الجواري في الحسان من الجواري
    en: al-Kunnas al-Jawari
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9708
  ids:
    openiti: 0875IbnMuhammadShihabDinHijazi.KansJawari
  sources:
    - work: kashf
      at: 2/1520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-wildan
  name:
    ar: جنة الولدان في الحسان من الغلمان
    en: Jannat al-Wildan
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9733
  ids:
    openiti: 0875IbnMuhammadShihabDinHijazi.JannatWildan
  sources:
    - work: openiti
      at: 0875IbnMuhammadShihabDinHijazi.JannatWildan
      for:
        - author
    - work: shamela
      at: "9733"
      for:
        - name
        - author
  review:
    status: model-labelled
