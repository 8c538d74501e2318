- id: dalil-al-mutahayyirin
  name:
    ar: دليل المتحيرين
    en: Dalil al-Mutahayyirin
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/836
      for:
        - name
        - author
    - work: kahhala
      at: 8/138
      for:
        - name
        - author
    - work: fihrist
      at: work_2979
      for:
        - name
        - author
  review:
    status: model-labelled
