- id: qalaid-al-jawahir
  name:
    ar: قلائد الجواهر في مناقب الشيخ عبد القادر
    en: Qala'id al-Jawahir fi Manaqib al-Shaykh Abd al-Qadir
    translit: Qalāʼid al-jawāhir fī manāqib al-Shaykh ʻAbd al-Qādir
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1353
      for:
        - name
        - author
    - work: hadiyya
      at: 2/245
      for:
        - name
        - author
    - work: kahhala
      at: 12/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mudhhab
  name:
    ar: القول المذهب في بيان ما في القرآن من الرومي المعرب
    en: al-Qawl al-Mudhhab fi Bayan ma fi al-Qur'an min al-Rumi al-Mu'arrab
    translit: al-Qawl al-mudhhab fī bayān mā fī al-Qurʼān min al-Rūmī al-muʻarrab
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1365
      for:
        - name
        - author
    - work: hadiyya
      at: 2/245
      for:
        - author
      says:
        name: القول المهذب في بيان ما في القرآن من الرومي المعرب
    - work: kahhala
      at: 12/113
      for:
        - name
        - author
  review:
    status: model-labelled
