- id: al-inba-an-al-anbiya
  name:
    ar: الإنباء عن الأنبياء
    en: al-Inba an al-Anbiya
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/375
      for:
        - author
      says:
        name: الانباء على الأنبياء عليهم السلام
    - work: kashf
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
