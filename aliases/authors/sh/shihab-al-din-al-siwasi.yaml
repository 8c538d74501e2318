id: shihab-al-din-al-siwasi
name:
  ar: شهاب الدين السيواسي
  en: Shihab al-Din al-Siwasi
  translit: Shihāb al-Dīn al-Sīwāsī
died: about 860
prominence: 2
fields:
  - exegete
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Şehâbeddin Sivâsî
ids:
  tdv: sehabeddin-sivasi
sources:
  - work: tdv
    at: sehabeddin-sivasi
    for:
      - name
review:
  status: model-labelled
