id: al-mughira-ibn-shuba
name:
  ar: المغيرة بن شعبة
  en: al-Mughira ibn Shu'ba
  translit: al-Mughīrah ibn Shuʻbah
died: 50
prominence: 3
regions:
  - iraq
aliases:
  full:
    - المغيرة بن شعبة بن مسعود
  nisba:
    - الثقفي
ids:
  tdv: mugire-b-sube
sources:
  - work: taqrib
    at: "6840"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: mugire-b-sube
    for:
      - name
      - died
review:
  status: model-labelled
