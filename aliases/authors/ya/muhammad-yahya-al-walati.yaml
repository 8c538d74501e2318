id: muhammad-yahya-al-walati
name:
  ar: محمد يحيى الولاتي
  en: Muhammad Yahya al-Walati
  translit: Muḥammad Yaḥyá al-Walātī
died: 1330
prominence: 2
school: maliki
fields:
  - jurist
  - legal-theorist
regions:
  - west-africa
aliases:
  nisba:
    - الشنقيطي
ids:
  openiti: 1330MuhammadYahyaWalati
sources:
  - work: kahhala
    at: 12/108
    for:
      - name
    says:
      died: 1329
  - work: openiti
    at: 1330MuhammadYahyaWalati
    for:
      - name
      - died
review:
  status: model-labelled
