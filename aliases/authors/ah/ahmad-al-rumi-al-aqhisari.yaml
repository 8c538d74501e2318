id: ahmad-al-rumi-al-aqhisari
name:
  ar: أحمد الرومي الآقحصاري
  en: Ahmad al-Rumi al-Aqhisari
  translit: Aḥmad al-Rūmī al-Āqḥiṣārī
died: 1041 or 1043
prominence: 2
school: hanafi
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - أحمد بن محمد
ids:
  tdv: akhisari-ahmed-i-rumi
sources:
  - work: kahhala
    at: 2/83
    for:
      - name
    says:
      died: 1043
  - work: hadiyya
    at: 1/157
    for:
      - name
    says:
      died: 1043
  - work: tdv
    at: akhisari-ahmed-i-rumi
    for:
      - name
    says:
      died: 1041
review:
  status: model-labelled
