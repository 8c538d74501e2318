id: abu-al-hasan-al-nubahi
name:
  ar: أبو الحسن النباهي
  en: Abu al-Hasan al-Nubahi
died: about 792
prominence: 2
school: maliki
regions:
  - andalus
aliases:
  full:
    - علي بن عبد الله بن محمد
  nisba:
    - النباهي
    - الجذامي
    - المالقي
ids:
  shamela: 687
  openiti: 0793AbuHasanMalaqi
  tdv: nubahi
sources:
  - work: kahhala
    at: 7/140
    for:
      - name
  - work: tdv
    at: nubahi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
