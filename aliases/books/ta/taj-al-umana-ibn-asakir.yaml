- id: al-uns-fi-fadail-al-quds
  name:
    ar: الأنس في فضائل القدس
    en: al-Uns fi Fada'il al-Quds
    translit: al-Uns fī faḍāʼil al-Quds
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/178
      for:
        - name
        - author
    - work: hadiyya
      at: 1/89
      for:
        - name
        - author
  review:
    status: model-labelled
