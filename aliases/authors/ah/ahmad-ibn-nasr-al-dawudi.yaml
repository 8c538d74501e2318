id: ahmad-ibn-nasr-al-dawudi
name:
  ar: أحمد بن نصر الداودي
  en: Ahmad ibn Nasr al-Dawudi
  translit: Aḥmad ibn Naṣr al-Dāwūdī
died: 402
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - أحمد بن نصر
  kunya:
    - أبو جعفر
  nisba:
    - الأسدي
ids:
  tdv: davudi-ahmed-b-nasr
sources:
  - work: kahhala
    at: 2/194
    for:
      - name
      - died
  - work: tdv
    at: davudi-ahmed-b-nasr
    for:
      - name
      - died
review:
  status: model-labelled
