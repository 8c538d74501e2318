id: shihab-al-din-al-marjani
name:
  ar: شهاب الدين المرجاني
  en: Shihab al-Din al-Marjani
died: 1306
prominence: 2
school: hanafi
regions:
  - europe
aliases:
  nisba:
    - القزاني
review:
  status: model-labelled
