id: al-sari-al-saqati
name:
  ar: السري السقطي
  en: al-Sari al-Saqati
  translit: al-Sarī al-Saqaṭī
died: 251 or 253
prominence: 3
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - سري بن المغلس
ids:
  tdv: seri-es-sakati
sources:
  - work: tdv
    at: seri-es-sakati
    for:
      - name
    says:
      died: 251
review:
  status: model-labelled
