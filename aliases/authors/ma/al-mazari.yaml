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
theology: ashari
fields:
  - jurist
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
  - work: kahhala
    at: 11/32
    for:
      - name
      - died
      - school
    says:
      born: 453
  - work: hadiyya
    at: 2/88
    for:
      - name
      - died
      - school
  - work: tdv
    at: mazeri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
