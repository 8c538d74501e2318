id: ibn-zakri-al-fasi
name:
  ar: ابن زكري الفاسي
  en: Ibn Zakri al-Fasi
  translit: Ibn Zakrī al-Fāsī
died: 1144
prominence: 2
school: maliki
fields:
  - jurist
  - sufi
regions:
  - morocco
aliases:
  known-as:
    - ابن زكري
  full:
    - محمد بن عبد الرحمن بن زكري
  kunya:
    - أبو عبد الله
ids:
  openiti: 1144IbnZikriFasi
  tdv: ibn-zekri-el-fasi
sources:
  - work: kahhala
    at: 10/140
    for:
      - name
      - died
  - work: openiti
    at: 1144IbnZikriFasi
    for:
      - name
      - died
  - work: tdv
    at: ibn-zekri-el-fasi
    for:
      - name
      - died
review:
  status: model-labelled
