- id: al-asbab-wa-al-alamat
  name:
    ar: الأسباب والعلامات
    en: al-Asbab wa-l-Alamat
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 11/31
      for:
        - name
        - author
    - work: fihrist
      at: work_20079
      for:
        - name
        - author
  review:
    status: model-labelled
