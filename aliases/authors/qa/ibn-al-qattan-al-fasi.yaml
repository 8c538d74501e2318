id: ibn-al-qattan-al-fasi
name:
  ar: ابن القطان الفاسي
  en: Ibn al-Qattan al-Fasi
  translit: Ibn al-Qaṭṭān al-Fāsī
born: 562
died: 628
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - morocco
aliases:
  known-as:
    - ابن القطان
  full:
    - علي بن محمد بن عبد الملك
  kunya:
    - أبو الحسن
  nisba:
    - الفاسي
    - الكتامي
    - الحميري
ids:
  shamela: 1100
  openiti: 0628IbnQattanFasi
  wikidata: Q4725323
sources:
  - work: kahhala
    at: 7/213
    for:
      - died
  - work: hadiyya
    at: 1/706
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
