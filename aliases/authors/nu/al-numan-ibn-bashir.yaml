id: al-numan-ibn-bashir
name:
  ar: النعمان بن بشير
  en: al-Nu'man ibn Bashir
  translit: al-Nuʻmān ibn Bashīr
died: 64 or 65
prominence: 3
regions:
  - syria
aliases:
  nisba:
    - الأنصاري
ids:
  tdv: numan-b-besir
sources:
  - work: kahhala
    at: 13/103
    for:
      - name
    says:
      died: 65
  - work: taqrib
    at: "7152"
    for:
      - name
  - work: tdv
    at: numan-b-besir
    for:
      - name
    says:
      died: 64
review:
  status: model-labelled
