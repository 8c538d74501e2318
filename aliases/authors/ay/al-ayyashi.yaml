id: al-ayyashi
name:
  ar: العياشي
  en: al-Ayyashi
  translit: al-ʻAyyāshī
died: about 320
prominence: 3
tradition: twelver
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
review:
  status: model-labelled
