id: al-halimi
name:
  ar: الحليمي
  en: al-Halimi
died: 403
prominence: 2
aliases:
  full:
    - الحسين بن الحسن بن محمد بن حليم
  kunya:
    - أبو عبد الله
  nisba:
    - الحليمي
    - البخاري
    - الجرجاني
    - الشافعي
ids:
  shamela: 2788
  openiti: 0403AbuCabdAllahHalimi
  wikidata: Q12186684
  tdv: halimi-ebu-abdullah
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
