- id: rabi-al-jinan-fi-al-maani-wa-l-bayan
  name:
    ar: ربيع الجنان في المعاني والبيان
    en: Rabi al-Jinan fi al-Ma'ani wa-l-Bayan
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 3/250
      for:
        - name
        - author
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: kashf
      at: 1/833
      for:
        - name
        - author
  review:
    status: model-labelled
