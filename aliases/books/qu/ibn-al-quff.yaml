- id: al-umda-fi-sinaat-al-jiraha
  name:
    ar: العمدة في صناعة الجراحة
    en: al-Umda fi Sina'at al-Jiraha
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1169
      for:
        - author
    - work: kahhala
      at: 3/16
      for:
        - author
    - work: fihrist
      at: work_11402
      for:
        - name
        - author
  review:
    status: model-labelled
