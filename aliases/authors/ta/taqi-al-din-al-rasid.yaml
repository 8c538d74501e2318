id: taqi-al-din-al-rasid
name:
  ar: تقي الدين الراصد
  en: Taqi al-Din al-Rasid
  translit: Taqī al-Dīn al-Rāṣid
died: 993
prominence: 3
regions:
  - anatolia
  - egypt
aliases:
  full:
    - محمد بن معروف
  regional:
    - Takiyüddin
ids:
  viaf: "90045995"
  tdv: takiyyuddin-er-rasid
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
