id: muhammad-ibn-ahmad-al-jabali
name:
  ar: محمد بن أحمد الجبلي
  en: Muhammad ibn Ahmad al-Jabali
  translit: Muḥammad ibn Aḥmad al-Jabalī
died: 313
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 8/245
    for:
      - name
      - died
  - work: hadiyya
    at: 2/30
    for:
      - name
      - died
review:
  status: model-labelled
