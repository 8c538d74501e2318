id: al-kharashi
name:
  ar: الخرشي
  en: al-Kharashi
  translit: al-Kharashī
born: 1010
died: 1101
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - ibrahim-al-laqqani
aliases:
  known-as:
    - الخراشي
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الخرشي
    - المصري
    - المالكي
ids:
  shamela: 572
  openiti: 1101IbnCabdAllahKharshi
  viaf: "314818116"
  lc: nr93046729
  tdv: harasi-muhammed-b-abdullah
sources:
  - work: kahhala
    at: 10/210
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/302
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: harasi-muhammed-b-abdullah
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
