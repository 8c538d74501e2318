- id: tarikh-al-israiliyyin
  name:
    ar: تاريخ الإسرائيليين
    en: Tarikh al-Isra'iliyyin
    translit: Tārīkh al-Isrāʼīlīyīn
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1328ShahinMakarius.TarikhIsrailiyyin
  sources:
    - work: kahhala
      at: 4/292
      for:
        - name
        - author
    - work: openiti
      at: 1328ShahinMakarius.TarikhIsrailiyyin
      for:
        - name
        - author
  review:
    status: model-labelled
