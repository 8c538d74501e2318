id: mayyara
name:
  ar: ميارة الفاسي
  en: Mayyara al-Fasi
  translit: Mayyārah al-Fāsī
born: 999
died: 1072
prominence: 3
school: maliki
tradition: sunni
regions:
  - morocco
teachers:
  - ibn-ashir
  - al-maqqari
aliases:
  known-as:
    - ميارة
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - ميارة
    - الفاسي
    - المالكي
ids:
  shamela: 625
  openiti: 1072IbnAhmadMayyaraFasi
  wikidata: Q6732986
  lc: nr90012800
  tdv: meyyare
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
