id: al-mufajja-al-basri
name:
  ar: المفجع البصري
  en: al-Mufajja al-Basri
  translit: al-Mufajjaʻ al-Baṣrī
died: 327 or 320
prominence: 2
fields:
  - poet
  - philologist
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 8/279
    for:
      - name
    says:
      died: 327
  - work: hadiyya
    at: 2/31
    for:
      - name
    says:
      died: 320
review:
  status: model-labelled
