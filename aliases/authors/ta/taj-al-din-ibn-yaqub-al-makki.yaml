id: taj-al-din-ibn-yaqub-al-makki
name:
  ar: تاج الدين ابن يعقوب المكي
  en: Taj al-Din Ibn Ya'qub al-Makki
died: 1066
prominence: 1
school: maliki
fields:
  - jurist
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - تاج الدين بن أحمد بن إبراهيم بن تاج الدين بن محمد
  nisba:
    - المدني
    - المكي
sources:
  - work: kahhala
    at: 3/87
    for:
      - name
      - died
  - work: hadiyya
    at: 1/245
    for:
      - name
      - died
      - school
review:
  status: model-labelled
