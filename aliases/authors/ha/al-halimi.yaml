id: al-halimi
name:
  ar: الحليمي
  en: al-Halimi
died: 403
prominence: 2
school: shafii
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
  - work: kahhala
    at: 4/3
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/308
    for:
      - name
      - died
      - school
  - work: tdv
    at: halimi-ebu-abdullah
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
