id: mahmud-al-baqani
name:
  ar: محمود الباقاني
  en: Mahmud al-Baqani
died: 1003
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - الباقاني
  full:
    - محمود بن بركات بن محمد
  laqab:
    - نور الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/154
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/414
    for:
      - name
      - died
      - school
review:
  status: model-labelled
