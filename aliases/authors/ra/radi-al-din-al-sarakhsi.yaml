id: radi-al-din-al-sarakhsi
name:
  ar: رضي الدين السرخسي
  en: Radi al-Din al-Sarakhsi
  translit: Raḍī al-Dīn al-Sarakhsī
died: 571
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن محمد
ids:
  tdv: serahsi-radiyyuddin
sources:
  - work: kahhala
    at: 11/278
    for:
      - name
      - died
  - work: tdv
    at: serahsi-radiyyuddin
    for:
      - name
      - died
  - work: hadiyya
    at: 2/91
    for:
      - name
    says:
      died: 544
review:
  status: model-labelled
