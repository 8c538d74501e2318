id: al-jassas
name:
  ar: الجصاص
  en: al-Jassas
  translit: al-Jaṣṣāṣ
born: 305
died: 370
prominence: 4
school: hanafi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
