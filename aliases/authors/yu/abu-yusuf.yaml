id: abu-yusuf
name:
  ar: أبو يوسف القاضي
  en: Abu Yusuf al-Qadi
  translit: Abū Yūsuf al-Qāḍī
born: 113
died: 182
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - iraq
teachers:
  - abu-hanifa
aliases:
  known-as:
    - أبو يوسف
    - القاضي أبو يوسف
  full:
    - يعقوب بن إبراهيم بن حبيب
  kunya:
    - أبو يوسف
  nisba:
    - الأنصاري
    - الكوفي
    - الحنفي
ids:
  shamela: 276
  openiti: 0182AbuYusufYacqub
  wikidata: Q220697
  tdv: ebu-yusuf
note: Leading pupil of Abu Hanifa and chief judge under Harun al-Rashid.
sources:
  - work: kahhala
    at: 13/240
    for:
      - born
      - died
  - work: hadiyya
    at: 2/536
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: أبو يوسف
    for:
      - born
      - died
  - work: tdv
    at: ebu-yusuf
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
