id: rajab-ibn-ahmad-al-amidi
name:
  ar: رجب بن أحمد الآمدي
  en: Rajab ibn Ahmad al-Amidi
  translit: Rajab ibn Aḥmad al-Āmidī
died: after 1087
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - رجب بن أحمد
  nisba:
    - القيصري
sources:
  - work: kahhala
    at: 4/152
    for:
      - name
    says:
      died: 1087
  - work: hadiyya
    at: 1/365
    for:
      - name
    says:
      died: 1087
  - work: fihrist
    at: person_f3480
    for:
      - name
review:
  status: model-labelled
