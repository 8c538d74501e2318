id: muhammad-ibn-sadun-al-qayrawani
name:
  ar: محمد بن سعدون القيرواني
  en: Muhammad ibn Sa'dun al-Qayrawani
  translit: Muḥammad ibn Saʻdūn al-Qayrawānī
born: 413
died: 485 or 486
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - محمد بن سعدون بن علي
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 10/23
    for:
      - name
      - born
    says:
      died: 485
  - work: hadiyya
    at: 2/77
    for:
      - name
      - born
    says:
      died: 486
review:
  status: model-labelled
