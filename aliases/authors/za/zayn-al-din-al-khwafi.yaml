id: zayn-al-din-al-khwafi
name:
  ar: زين الدين الخوافي
  en: Zayn al-Din al-Khwafi
  translit: Zayn al-Dīn al-Khwāfī
died: 838
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - محمد بن محمد
  kunya:
    - أبو بكر
ids:
  tdv: zeynuddin-el-hafi
sources:
  - work: kahhala
    at: 11/214
    for:
      - name
      - died
  - work: tdv
    at: zeynuddin-el-hafi
    for:
      - name
      - died
review:
  status: model-labelled
