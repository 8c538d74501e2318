id: ibn-abi-al-khisal
name:
  ar: ابن أبي الخصال
  en: Ibn Abi al-Khisal
  translit: Ibn Abī al-Khiṣāl
died: 540
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - andalus
aliases:
  full:
    - محمد بن مسعود
  kunya:
    - أبو عبد الله
  nisba:
    - الغافقي
ids:
  tdv: ibn-ebul-hisal
sources:
  - work: tdv
    at: ibn-ebul-hisal
    for:
      - name
      - died
  - work: kahhala
    at: 12/18
    for:
      - name
      - died
  - work: hadiyya
    at: 2/89
    for:
      - name
      - died
review:
  status: model-labelled
