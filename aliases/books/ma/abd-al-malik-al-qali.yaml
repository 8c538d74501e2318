- id: al-kawakib-al-durriyya-min-fatawa-al-qaliyya
  name:
    ar: الكواكب الدرية من فتاوى القلعية
    en: al-Kawakib al-Durriyya min Fatawa al-Qal'iyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 6/185
      for:
        - name
        - author
    - work: hadiyya
      at: 1/628
      for:
        - name
        - author
    - work: idah
      at: 2/391
      for:
        - name
        - author
  review:
    status: model-labelled
