id: ibn-al-qasim-al-utaqi
name:
  ar: عبد الرحمن بن القاسم
  en: Abd al-Rahman ibn al-Qasim
  translit: ʻAbd al-Raḥmān ibn al-Qāsim
born: 128 or 132
died: 191
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - malik-ibn-anas
aliases:
  known-as:
    - ابن القاسم
  full:
    - عبد الرحمن بن القاسم بن خالد بن جنادة
  kunya:
    - أبو عبد الله
  nisba:
    - العتقي
    - المصري
    - المالكي
ids:
  shamela: 2545
  openiti: 0191IbnQasimMisri
  wikidata: Q3147434
  tdv: ibnul-kasim
note: Egyptian pupil of Malik, whose answers make up the Mudawwana.
sources:
  - work: kahhala
    at: 5/165
    for:
      - name
      - died
    says:
      born: 132
  - work: hadiyya
    at: 1/512
    for:
      - name
      - died
      - school
  - work: taqrib
    at: "3980"
    for:
      - name
  - work: tdv
    at: ibnul-kasim
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
