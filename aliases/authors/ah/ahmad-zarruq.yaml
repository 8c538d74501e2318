id: ahmad-zarruq
name:
  ar: أحمد زروق
  en: Ahmad Zarruq
  translit: Aḥmad Zarrūq
born: 846
died: 899
prominence: 3
school: maliki
tradition: sunni
fields:
  - sufi
  - jurist
regions:
  - maghrib
teachers:
  - abd-al-rahman-al-thaalibi
  - muhammad-ibn-yusuf-al-sanusi
  - shams-al-din-al-sakhawi
aliases:
  known-as:
    - زروق
  full:
    - أحمد بن أحمد بن محمد بن عيسى
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - البرنسي
    - الفاسي
    - المالكي
ids:
  shamela: 652
  openiti: 0899ZarruqShihabDinFasi
  wikidata: Q2827457
  viaf: "73821942"
  tdv: zerruk
sources:
  - work: kahhala
    at: 1/155
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/136
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: zerruk
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
