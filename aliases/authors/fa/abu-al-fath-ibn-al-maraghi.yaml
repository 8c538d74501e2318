id: abu-al-fath-ibn-al-maraghi
name:
  ar: أبو الفتح ابن المراغي
  en: Abu al-Fath Ibn al-Maraghi
  translit: Abū al-Fatḥ Ibn al-Marāghī
died: 376 or 371
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - محمد بن جعفر بن محمد
  nisba:
    - الهمداني
    - الوادعي
sources:
  - work: kahhala
    at: 9/157
    for:
      - name
    says:
      died: 376
  - work: hadiyya
    at: 2/50
    for:
      - name
    says:
      died: 371
review:
  status: model-labelled
