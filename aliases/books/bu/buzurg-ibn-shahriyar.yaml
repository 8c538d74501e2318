- id: ajaib-al-hind
  name:
    ar: عجائب الهند
    en: Aja'ib al-Hind
    translit: ʻAjāʼib al-Hind
  attribution: disputed
  attribution_note: It has also been ascribed to Abu Imran Musa ibn Rabah al-Awsi al-Sirafi.
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 0350BuzurgIbnShahriyarRamhurmuzi.CajaibHind
  sources:
    - work: openiti
      at: 0350BuzurgIbnShahriyarRamhurmuzi.CajaibHind
      for:
        - name
        - author
  review:
    status: model-labelled
