id: isa-ibn-ibrahim-al-rabai
name:
  ar: عيسى بن إبراهيم الربعي
  en: Isa ibn Ibrahim al-Raba'i
  translit: ʻĪsá ibn Ibrāhīm al-Rabaʻī
died: 480 or 481
prominence: 2
fields:
  - philologist
regions:
  - yemen
aliases:
  full:
    - عيسى بن إبراهيم
  nisba:
    - الوحاظي
sources:
  - work: kahhala
    at: 8/18
    for:
      - name
    says:
      died: 480
  - work: hadiyya
    at: 1/807
    for:
      - name
    says:
      died: 481
  - work: fihrist
    at: person_284421280
    for:
      - name
review:
  status: model-labelled
