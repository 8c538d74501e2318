- id: al-durr-al-nafis-fi-al-jam-bayna-al-tasdis-wa-l-takhmis
  name:
    ar: الدر النفيس في الجمع بين التسديس والتخميس
    en: al-Durr al-Nafis fi al-Jam bayna al-Tasdis wa-l-Takhmis
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - name
        - author
    - work: kashf
      at: 1/736
      for:
        - name
        - author
  review:
    status: model-labelled
