id: mukhtar-al-muayyad-al-azmi
name:
  ar: مختار المؤيد العظمي
  en: Mukhtar al-Mu'ayyad al-Azmi
died: 1340
prominence: 1
regions:
  - syria
aliases:
  full:
    - مختار بن أحمد
sources:
  - work: kahhala
    at: 12/209
    for:
      - name
      - died
review:
  status: model-labelled
