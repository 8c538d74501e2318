id: abu-al-khattab-al-kalwadhani
name:
  ar: أبو الخطاب الكلوذاني
  en: Abu al-Khattab al-Kalwadhani
  translit: Abū al-Khaṭṭāb al-Kalwadhānī
born: 432
died: 510
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
teachers:
  - al-qadi-abu-yala
aliases:
  known-as:
    - الكلوذاني
  full:
    - محفوظ بن أحمد بن الحسن
  kunya:
    - أبو الخطاب
  nisba:
    - الكلوذاني
    - البغدادي
    - الحنبلي
ids:
  shamela: 198
  openiti: 0510AbuKhattabKalwadhani
  wikidata: Q25451823
  tdv: kelvezani
sources:
  - work: kahhala
    at: 8/188
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/6
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: kelvezani
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
