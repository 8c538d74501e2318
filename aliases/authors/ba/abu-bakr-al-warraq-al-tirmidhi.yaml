id: abu-bakr-al-warraq-al-tirmidhi
name:
  ar: أبو بكر الوراق الترمذي
  en: Abu Bakr al-Warraq al-Tirmidhi
  translit: Abū Bakr al-Warrāq al-Tirmidhī
died: about 280
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - محمد بن عمر
  nisba:
    - البلخي
ids:
  tdv: verrak-ebu-bekir
sources:
  - work: kahhala
    at: 11/78
    for:
      - name
    says:
      died: 280
  - work: tdv
    at: verrak-ebu-bekir
    for:
      - name
review:
  status: model-labelled
