id: shams-al-din-al-quhistani
name:
  ar: شمس الدين القهستاني
  en: Shams al-Din al-Quhistani
  translit: Shams al-Dīn al-Quhistānī
died: about 962
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن حسام الدين
  nisba:
    - الخراساني
ids:
  tdv: kuhistani
sources:
  - work: kahhala
    at: 9/278
    for:
      - name
    says:
      died: 962
  - work: kahhala
    at: 9/179
    for:
      - name
    says:
      died: 962
  - work: hadiyya
    at: 2/244
    for:
      - name
    says:
      died: 962
  - work: tdv
    at: kuhistani
    for:
      - name
review:
  status: model-labelled
