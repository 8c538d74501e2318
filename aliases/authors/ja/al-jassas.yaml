id: al-jassas
name:
  ar: الجصاص
  en: al-Jassas
  translit: al-Jaṣṣāṣ
born: 305
died: 370
prominence: 4
school: hanafi
fields:
  - jurist
  - exegete
  - legal-theorist
regions:
  - iraq
teachers:
  - abu-al-hasan-al-karkhi
aliases:
  known-as:
    - أبو بكر الرازي الجصاص
  full:
    - أحمد بن علي
  kunya:
    - أبو بكر
  nisba:
    - الجصاص
    - الرازي
    - الحنفي
ids:
  shamela: 21
  openiti: 0370IbnCaliJassas
  wikidata: Q6820252
  tdv: cessas
note: Hanafi jurist and legal theorist of Baghdad, cited in law books as Abu Bakr al-Razi.
sources:
  - work: kahhala
    at: 2/7
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/66
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: cessas
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
