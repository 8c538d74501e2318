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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
