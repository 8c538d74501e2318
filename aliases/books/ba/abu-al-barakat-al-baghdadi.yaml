- id: al-mutabar-fi-al-hikma
  name:
    ar: المعتبر في الحكمة
    en: al-Mu'tabar fi al-Hikma
    translit: al-Muʻtabar fī al-ḥikmah
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Book of What Has Been Established by Personal Reflection
  sources:
    - work: hadiyya
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 13/142
      for:
        - name
        - author
  review:
    status: model-labelled
