- id: lubb-al-tawarikh
  name:
    ar: لب التواريخ
    en: Lubb al-Tawarikh
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1547
      for:
        - name
        - author
    - work: idah
      at: 2/400
      for:
        - name
        - author
    - work: hadiyya
      at: 2/530
      for:
        - name
        - author
  review:
    status: model-labelled
