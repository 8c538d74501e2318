id: shihab-al-din-al-dawlat-abadi
name:
  ar: شهاب الدين الدولت آبادي
  en: Shihab al-Din al-Dawlat Abadi
  translit: Shihāb al-Dīn al-Dawlat Ābādī
died: 849 or 848
prominence: 2
school: hanafi
fields:
  - exegete
  - grammarian
regions:
  - south-asia
aliases:
  ism:
    - أحمد
  nisba:
    - الزاولي
ids:
  tdv: devletabadi
sources:
  - work: kahhala
    at: 4/309
    for:
      - name
    says:
      died: 849
  - work: kahhala
    at: 1/245
    for:
      - name
    says:
      died: 849
  - work: hadiyya
    at: 1/127
    for:
      - name
    says:
      died: 848
  - work: tdv
    at: devletabadi
    for:
      - name
    says:
      died: 849
  - work: fihrist
    at: person_f1544
    for:
      - name
  - work: fihrist
    at: person_26934016
    for:
      - name
review:
  status: model-labelled
