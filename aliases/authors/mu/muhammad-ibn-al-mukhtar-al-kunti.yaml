id: muhammad-ibn-al-mukhtar-al-kunti
name:
  ar: محمد بن المختار الكنتي
  en: Muhammad ibn al-Mukhtar al-Kunti
  translit: Muḥammad ibn al-Mukhtār al-Kuntī
died: 1241
prominence: 2
school: maliki
fields:
  - sufi
  - jurist
regions:
  - west-africa
aliases:
  full:
    - محمد بن المختار بن أحمد
  kunya:
    - أبو عبد الله
ids:
  tdv: kunti-muhammed-b-muhtar
sources:
  - work: tdv
    at: kunti-muhammed-b-muhtar
    for:
      - name
      - died
review:
  status: model-labelled
