id: shihab-al-din-al-marjani
name:
  ar: شهاب الدين المرجاني
  en: Shihab al-Din al-Marjani
born: 1233
died: 1306
prominence: 2
school: hanafi
regions:
  - europe
aliases:
  nisba:
    - القزاني
sources:
  - work: kahhala
    at: 13/128
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/418
    for:
      - name
      - school
review:
  status: model-labelled
