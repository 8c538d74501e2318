id: qara-piri-al-qaramani
name:
  ar: قره بيري القرماني
  en: Qara Piri al-Qaramani
died: 886
prominence: 1
fields:
  - philologist
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن يوسف
  nisba:
    - القرماني
sources:
  - work: kahhala
    at: 12/133
    for:
      - name
      - died
  - work: hadiyya
    at: 2/213
    for:
      - name
      - died
review:
  status: model-labelled
