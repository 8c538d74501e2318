- id: nuzhat-al-nazirin-abd-al-malik-al-babi
  name:
    ar: نزهة الناظرين لعبد الملك البابي
    en: Nuzhat al-Nazirin li-Abd al-Malik al-Babi
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/629
      for:
        - name
        - author
    - work: idah
      at: 2/643
      for:
        - name
        - author
  review:
    status: model-labelled
