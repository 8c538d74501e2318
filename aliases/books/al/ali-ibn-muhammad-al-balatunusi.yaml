- id: nuzhat-al-nazir-wa-bahjat-al-khatir-ali-ibn-muhammad-al-balatunusi
  name:
    ar: نزهة الناظر وبهجة الخاطر لعلي بن محمد البلاطنسي
    en: Nuzhat al-Nazir wa-Bahjat al-Khatir li-Ali ibn Muhammad al-Balatunusi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: idah
      at: 2/642
      for:
        - name
        - author
  review:
    status: model-labelled
