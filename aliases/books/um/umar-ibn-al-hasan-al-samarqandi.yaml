- id: rawnaq-al-majalis
  name:
    ar: رونق المجالس
    en: Rawnaq al-Majalis
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/282
      for:
        - name
        - author
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: kashf
      at: 1/934
      for:
        - name
        - author
  review:
    status: model-labelled
