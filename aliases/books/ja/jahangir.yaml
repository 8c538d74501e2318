- id: jahangirnama-jahangir
  name:
    ar: جهانكيرنامه
    en: Jahangirnama
  language: fa
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    popular-name:
      - توزك جهانكيري
    english-title:
      - Memoirs of Jahangir
  sources:
    - work: idah
      at: 1/387
      for:
        - name
        - author
    - work: fihrist
      at: work_2184
      for:
        - name
        - author
  review:
    status: model-labelled
