id: qadi-zada-muhammad-al-balikasri
name:
  ar: قاضي زاده محمد الباليكسري
  en: Qadi Zada Muhammad al-Balikasri
died: 1045
prominence: 2
school: hanafi
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - محمد بن مصطفى بن محمد
  nisba:
    - الرومي
  regional:
    - Kadızâde Mehmed Efendi
sources:
  - work: kahhala
    at: 12/33
    for:
      - name
      - school
    says:
      died: alive before 1049
  - work: hadiyya
    at: 2/277
    for:
      - name
      - school
review:
  status: model-labelled
