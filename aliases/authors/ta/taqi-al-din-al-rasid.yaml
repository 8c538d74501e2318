id: taqi-al-din-al-rasid
name:
  ar: تقي الدين الراصد
  en: Taqi al-Din al-Rasid
  translit: Taqī al-Dīn al-Rāṣid
died: 993
prominence: 3
fields:
  - astronomer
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
  - work: kahhala
    at: 12/40
    for:
      - name
      - died
  - work: hadiyya
    at: 2/257
    for:
      - name
      - died
  - work: tdv
    at: takiyyuddin-er-rasid
    for:
      - name
      - died
review:
  status: model-labelled
