id: al-ayyashi
name:
  ar: العياشي
  en: al-Ayyashi
  translit: al-ʻAyyāshī
died: about 320
prominence: 3
tradition: twelver
fields:
  - exegete
regions:
  - central-asia
aliases:
  full:
    - محمد بن مسعود
  kunya:
    - أبو النضر
  nisba:
    - السمرقندي
ids:
  openiti: 0320IbnMascudCayyashi
  tdv: ayyasi-muhammed-b-mesud
sources:
  - work: kahhala
    at: 12/20
    for:
      - name
    says:
      died: 320
  - work: hadiyya
    at: 2/32
    for:
      - name
      - died
  - work: tdv
    at: ayyasi-muhammed-b-mesud
    for:
      - name
review:
  status: model-labelled
