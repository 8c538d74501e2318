id: taqi-al-din-al-awhadi
name:
  ar: تقي الدين الأوحدي
  en: Taqi al-Din al-Awhadi
  translit: Taqī al-Dīn al-Awḥadī
died: 11th century
prominence: 2
fields:
  - poet
regions:
  - iran
  - south-asia
aliases:
  full:
    - محمد بن محمد بن محمد
  nisba:
    - البلياني
ids:
  tdv: taki-i-evhadi
sources:
  - work: tdv
    at: taki-i-evhadi
    for:
      - name
review:
  status: model-labelled
