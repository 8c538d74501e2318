id: ahmad-al-bahlul-al-tarabulusi
name:
  ar: أحمد البهلول الطرابلسي
  en: Ahmad al-Bahlul al-Tarabulusi
died: 1113
prominence: 2
school: maliki
fields:
  - poet
  - sufi
regions:
  - maghrib
aliases:
  full:
    - أحمد بن الحسين بن أحمد بن محمد بن علي
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 1/200
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/166
    for:
      - name
      - died
      - school
review:
  status: model-labelled
