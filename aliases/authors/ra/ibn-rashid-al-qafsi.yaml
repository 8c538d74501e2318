id: ibn-rashid-al-qafsi
name:
  ar: ابن راشد القفصي
  en: Ibn Rashid al-Qafsi
  translit: Ibn Rāshid al-Qafṣī
died: 736
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن عبد الله بن راشد
  kunya:
    - أبو عبد الله
  nisba:
    - البكري
ids:
  openiti: 0736IbnRashidBakri
  tdv: ibn-rasid
sources:
  - work: kahhala
    at: 10/213
    for:
      - name
    says:
      died: alive in 731
  - work: hadiyya
    at: 2/134
    for:
      - name
  - work: openiti
    at: 0736IbnRashidBakri
    for:
      - name
      - died
  - work: tdv
    at: ibn-rasid
    for:
      - name
      - died
review:
  status: model-labelled
