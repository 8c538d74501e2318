- id: nuzhat-al-fikar
  name:
    ar: نزهة الفكر في أسرار فواتح السور
    en: Nuzhat al-Fikar fi Asrar Fawatih al-Suwar
    translit: Nuzhat al-fikar fī asrār fawātiḥ al-suwar
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/381
      for:
        - name
        - author
    - work: idah
      at: 2/640
      for:
        - name
        - author
    - work: kahhala
      at: 12/39
      for:
        - name
        - author
  review:
    status: model-labelled
