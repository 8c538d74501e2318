id: muayyid-al-din-al-jandi
name:
  ar: مؤيد الدين الجندي
  en: Mu'ayyid al-Din al-Jandi
  translit: Muʼayyid al-Dīn al-Jandī
died: about 691
prominence: 2
fields:
  - sufi
regions:
  - anatolia
ids:
  tdv: cendi
sources:
  - work: kahhala
    at: 13/54
    for:
      - name
    says:
      died: alive in 691
  - work: tdv
    at: cendi
    for:
      - name
review:
  status: model-labelled
