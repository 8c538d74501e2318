id: al-mazari
name:
  ar: المازري
  en: al-Mazari
  translit: al-Māzarī
born: about 453
died: 536
prominence: 3
school: maliki
tradition: sunni
regions:
  - ifriqiya
teachers:
  - abu-al-hasan-al-lakhmi
aliases:
  full:
    - محمد بن علي بن عمر
  kunya:
    - أبو عبد الله
  nisba:
    - المازري
    - التميمي
    - المالكي
ids:
  shamela: 2605
  openiti: 0536IbnCaliMazariTamimi
  wikidata: Q3796574
  tdv: mazeri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
