- id: shudhur-al-dhahab-li-ibn-arfa-ras
  name:
    ar: شذور الذهب لابن أرفع رأس
    en: Shudhur al-Dhahab li-Ibn Arfa Ra's
    translit: Shudhūr al-dhahab li-Ibn Arfaʻ Raʼs
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 7/249
      for:
        - name
        - author
    - work: fihrist
      at: work_3320
      for:
        - name
        - author
  review:
    status: model-labelled
