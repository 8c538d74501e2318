id: ibn-zuhra-al-tarabulusi
name:
  ar: ابن زهرة الطرابلسي
  en: Ibn Zuhra al-Tarabulusi
born: 758
died: 848
prominence: 1
school: shafii
fields:
  - jurist
  - exegete
regions:
  - syria
aliases:
  full:
    - محمد بن يحيى بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - الدمشقي
    - الطرابلسي
sources:
  - work: kahhala
    at: 12/98
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/195
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
