id: ibn-al-murkhi
name:
  ar: ابن المرخي
  en: Ibn al-Murkhi
  translit: Ibn al-Murkhī
died: 615 or 616
prominence: 1
fields:
  - philologist
regions:
  - andalus
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو بكر
  nisba:
    - اللخمي
sources:
  - work: kahhala
    at: 11/54
    for:
      - name
    says:
      died: 615
  - work: hadiyya
    at: 2/109
    for:
      - name
    says:
      died: 616
review:
  status: model-labelled
