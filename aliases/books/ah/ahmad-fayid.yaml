- id: al-durra-al-saniyya-fi-al-hisabat-al-handasiyya
  name:
    ar: الدرة السنية في الحسابات الهندسية
    en: al-Durra al-Saniyya fi al-Hisabat al-Handasiyya
    translit: al-Durrah al-sanīyah fī al-ḥisābāt al-handasīyah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/190
      for:
        - name
        - author
    - work: idah
      at: 1/458
      for:
        - name
        - author
    - work: kahhala
      at: 2/43
      for:
        - name
        - author
  review:
    status: model-labelled
