id: abu-zayd-al-dabusi
name:
  ar: أبو زيد الدبوسي
  en: Abu Zayd al-Dabusi
  translit: Abū Zayd al-Dabūsī
born: about 367
died: 430
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - central-asia
aliases:
  known-as:
    - الدبوسي
  full:
    - عبيد الله بن عمر بن عيسى
    - عبد الله بن عمر بن عيسى
  kunya:
    - أبو زيد
  nisba:
    - الدبوسي
    - الحنفي
ids:
  shamela: 2643
  openiti: 0430AbuZaydDabusi
  wikidata: Q28714698
  tdv: debusi
sources:
  - work: kahhala
    at: 6/96
    for:
      - name
      - died
      - school
    says:
      born: 367
  - work: hadiyya
    at: 1/648
    for:
      - name
      - school
    says:
      died: 432
  - work: tdv
    at: debusi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
