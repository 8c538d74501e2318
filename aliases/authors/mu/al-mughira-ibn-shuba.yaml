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
  nisba:
    - الثقفي
ids:
  tdv: mugire-b-sube
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
