id: muhammad-ibn-yahya-al-jurjani
name:
  ar: محمد بن يحيى الجرجاني
  en: Muhammad ibn Yahya al-Jurjani
  translit: Muḥammad ibn Yaḥyá al-Jurjānī
died: 397 or 398
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن يحيى بن مهدي
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 12/101
    for:
      - name
    says:
      died: 398
  - work: kahhala
    at: 12/112
    for:
      - name
    says:
      died: 397
  - work: hadiyya
    at: 2/57
    for:
      - name
    says:
      died: 397
review:
  status: model-labelled
