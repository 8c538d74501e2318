id: said-al-din-al-farghani
name:
  ar: سعيد الدين الفرغاني
  en: Sa'id al-Din al-Farghani
  translit: Saʻīd al-Dīn al-Farghānī
died: about 699
prominence: 2
fields:
  - sufi
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - الكاساني
ids:
  tdv: fergani-saiduddin
sources:
  - work: kahhala
    at: 8/310
    for:
      - name
    says:
      died: 699
  - work: hadiyya
    at: 2/139
    for:
      - name
    says:
      died: 699
  - work: tdv
    at: fergani-saiduddin
    for:
      - name
review:
  status: model-labelled
