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
fields:
  - jurist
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
  - work: kahhala
    at: 9/14
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/290
    for:
      - name
      - died
      - school
  - work: tdv
    at: meyyare
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
