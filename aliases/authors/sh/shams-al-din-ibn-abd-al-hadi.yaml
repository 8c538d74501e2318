id: shams-al-din-ibn-abd-al-hadi
name:
  ar: شمس الدين ابن عبد الهادي
  en: Shams al-Din Ibn Abd al-Hadi
  translit: Shams al-Dīn ibn ʻAbd al-Hādī
born: 705
died: 744
prominence: 3
school: hanbali
tradition: sunni
fields:
  - traditionist
regions:
  - syria
teachers:
  - ibn-taymiyya
  - al-mizzi
  - al-dhahabi
aliases:
  known-as:
    - ابن عبد الهادي
  full:
    - محمد بن أحمد بن عبد الهادي
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - الحنبلي
ids:
  shamela: 79
  openiti: 0744IbnCabdHadi
  wikidata: Q12240197
  tdv: ibn-abdulhadi-semseddin
note: Traditionist and pupil of Ibn Taymiyya, not the later Yusuf ibn Abd al-Hadi.
sources:
  - work: kahhala
    at: 8/287
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/151
    for:
      - name
      - died
      - school
    says:
      born: 704
  - work: zirikli
    at: ابن عبد الهادي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-abdulhadi-semseddin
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
