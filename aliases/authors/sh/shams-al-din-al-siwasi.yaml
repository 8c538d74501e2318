id: shams-al-din-al-siwasi
name:
  ar: شمس الدين السيواسي
  en: Shams al-Din al-Siwasi
  translit: Shams al-Dīn al-Sīwāsī
born: 926
died: 1006
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو الثناء
  nisba:
    - الزيلي
  regional:
    - Şemseddin Sivâsî
ids:
  tdv: semseddin-sivasi
sources:
  - work: tdv
    at: semseddin-sivasi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
