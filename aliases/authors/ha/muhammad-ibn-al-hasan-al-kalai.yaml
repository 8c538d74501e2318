id: muhammad-ibn-al-hasan-al-kalai
name:
  ar: محمد بن الحسن الكلاعي
  en: Muhammad ibn al-Hasan al-Kala'i
  translit: Muḥammad ibn al-Ḥasan al-Kalāʻī
died: after 404
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - محمد بن الحسن بن محمد
  nisba:
    - الحميري
sources:
  - work: kahhala
    at: 9/216
    for:
      - name
    says:
      died: alive in 404
  - work: hadiyya
    at: 2/59
    for:
      - name
review:
  status: model-labelled
