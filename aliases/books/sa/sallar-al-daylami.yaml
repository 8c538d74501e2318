- id: al-marasim-al-alawiyya
  name:
    ar: المراسم العلوية
    en: al-Marasim al-Alawiyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
  review:
    status: model-labelled
