id: sadr-al-din-al-amili
name:
  ar: صدر الدين العاملي
  en: Sadr al-Din al-Amili
died: 1263 or 1264
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
  - iran
aliases:
  full:
    - محمد بن صالح بن محمد
  laqab:
    - صدر الدين
  nisba:
    - الموسوي
    - العاملي
sources:
  - work: kahhala
    at: 10/86
    for:
      - name
    says:
      died: 1263
  - work: hadiyya
    at: 2/371
    for:
      - name
review:
  status: model-labelled
