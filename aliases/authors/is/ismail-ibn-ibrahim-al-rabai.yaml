id: ismail-ibn-ibrahim-al-rabai
name:
  ar: إسماعيل بن إبراهيم الربعي
  en: Isma'il ibn Ibrahim al-Raba'i
died: about 480
prominence: 1
fields:
  - philologist
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن إبراهيم
  nisba:
    - الربعي
sources:
  - work: kahhala
    at: 2/254
    for:
      - name
    says:
      died: 480
  - work: hadiyya
    at: 1/210
    for:
      - name
    says:
      died: 480
review:
  status: model-labelled
