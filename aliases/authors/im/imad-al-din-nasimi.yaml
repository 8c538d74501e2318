id: imad-al-din-nasimi
name:
  ar: عماد الدين نسيمي
  en: Imad al-Din Nasimi
  translit: ʻImād al-Dīn Nasīmī
died: about 820
prominence: 3
fields:
  - poet
regions:
  - caucasus
  - syria
aliases:
  regional:
    - Seyyid Nesimi
ids:
  viaf: "45732466"
  tdv: nesimi
sources:
  - work: tdv
    at: nesimi
    for:
      - name
review:
  status: model-labelled
