- id: lamiyyat-al-ajam
  name:
    ar: لامية العجم
    en: Lamiyyat al-Ajam
    translit: Lāmīyat al-ʻAjam
  genres:
    - poetry
  prominence: 3
  sources:
    - work: kashf
      at: 2/1537
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/36
      for:
        - name
        - author
    - work: fihrist
      at: work_21171
      for:
        - name
        - author
  review:
    status: model-labelled
