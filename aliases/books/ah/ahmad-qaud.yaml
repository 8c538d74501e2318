- id: al-muqaddima-al-kafiya
  name:
    ar: المقدمة الكافية في علمي العروض والقافية
    en: al-Muqaddima al-Kafiya fi Ilmay al-Arud wa-l-Qafiya
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 1/179
      for:
        - name
        - author
    - work: hadiyya
      at: 1/151
      for:
        - name
        - author
    - work: idah
      at: 2/545
      for:
        - name
        - author
  review:
    status: model-labelled
