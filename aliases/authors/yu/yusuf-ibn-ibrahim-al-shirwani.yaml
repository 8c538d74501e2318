id: yusuf-ibn-ibrahim-al-shirwani
name:
  ar: يوسف بن إبراهيم الشرواني
  en: Yusuf ibn Ibrahim al-Shirwani
died: 1134
prominence: 1
school: hanafi
fields:
  - jurist
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - يوسف بن إبراهيم بن محمد
  laqab:
    - أكمل الدين
  nisba:
    - الزهري
    - الشرواني
    - المدني
sources:
  - work: kahhala
    at: 13/267
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/568
    for:
      - name
      - school
review:
  status: model-labelled
