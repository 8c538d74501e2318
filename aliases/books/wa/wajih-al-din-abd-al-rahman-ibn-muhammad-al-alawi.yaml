- id: al-badiiyya-wajih-al-din-abd-al-rahman-ibn-muhammad-al-alawi
  name:
    ar: البديعية لوجيه الدين عبد الرحمن بن محمد العلوي
    en: al-Badi'iyya li-Wajih al-Din Abd al-Rahman ibn Muhammad al-Alawi
  genres:
    - rhetoric
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/529
      for:
        - name
        - author
  review:
    status: model-labelled
