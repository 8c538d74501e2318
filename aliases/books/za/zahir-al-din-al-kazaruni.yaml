- id: rawdat-al-arib
  name:
    ar: روضة الأريب
    en: Rawdat al-Arib
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 7/232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
    - work: kashf
      at: 1/923
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nibras-al-mudi
  name:
    ar: النبراس المضيء
    en: al-Nibras al-Mudi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
  review:
    status: model-labelled
