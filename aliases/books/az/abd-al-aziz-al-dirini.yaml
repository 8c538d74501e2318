- id: taharat-al-qulub
  name:
    ar: طهارة القلوب
    en: Taharat al-Qulub
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: kahhala
      at: 5/241
      for:
        - name
        - author
    - work: fihrist
      at: work_3734
      for:
        - name
        - author
  review:
    status: model-labelled
