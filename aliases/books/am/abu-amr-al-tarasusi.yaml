- id: siyar-al-thughur
  name:
    ar: سير الثغور
    en: Siyar al-Thughur
    translit: Siyar al-thughūr
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1012
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/258
      for:
        - name
        - author
  review:
    status: model-labelled
