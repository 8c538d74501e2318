- id: siraj-al-qulub-fi-sharh-diya-al-qulub
  name:
    ar: سراج القلوب في شرح ضياء القلوب
    en: Siraj al-Qulub fi Sharh Diya al-Qulub
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/201
      for:
        - name
        - author
  review:
    status: model-labelled
