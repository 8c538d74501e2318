id: abu-abd-al-rahman-al-utaqi
name:
  ar: أبو عبد الرحمن العتقي
  en: Abu Abd al-Rahman al-Utaqi
  translit: Abū ʻAbd al-Raḥmān al-ʻUtaqī
died: 385
prominence: 1
fields:
  - historian
  - astronomer
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الله بن محمد
  nisba:
    - الإفريقي
sources:
  - work: kahhala
    at: 10/244
    for:
      - name
  - work: hadiyya
    at: 2/55
    for:
      - name
      - died
review:
  status: model-labelled
