- id: al-jawahir-al-qalamiyya
  name:
    ar: الجواهر القلمية في تسطير أسرار النونية
    en: al-Jawahir al-Qalamiyya fi Tastir Asrar al-Nuniyya
    translit: al-Jawāhir al-qalamīyah fī tasṭīr asrār al-Nūnīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/346
      for:
        - name
        - author
    - work: idah
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 10/100
      for:
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-durri-fi-sharh-kalimat-ibn-mashish
  name:
    ar: الكوكب الدري في شرح كلمات ابن مشيش
    en: al-Kawkab al-Durri fi Sharh Kalimat Ibn Mashish
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/100
      for:
        - name
        - author
    - work: hadiyya
      at: 2/346
      for:
        - name
        - author
  review:
    status: model-labelled
