id: al-mukhtar-al-kunti
name:
  ar: المختار الكنتي
  en: al-Mukhtar al-Kunti
  translit: al-Mukhtār al-Kuntī
died: 1226
prominence: 3
school: maliki
fields:
  - sufi
regions:
  - west-africa
aliases:
  full:
    - المختار بن أحمد بن أبي بكر
ids:
  tdv: kunti-muhtar-b-ahmed
sources:
  - work: tdv
    at: kunti-muhtar-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
