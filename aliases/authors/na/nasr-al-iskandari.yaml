id: nasr-al-iskandari
name:
  ar: نصر الإسكندري
  en: Nasr al-Iskandari
  translit: Naṣr al-Iskandarī
died: about 560
prominence: 2
fields:
  - geographer
  - philologist
aliases:
  full:
    - نصر بن عبد الرحمن
  kunya:
    - أبو الفتح
  nisba:
    - الفزاري
ids:
  openiti: 0561NasrIskandari
sources:
  - work: kahhala
    at: 13/89
    for:
      - name
    says:
      died: 560
  - work: hadiyya
    at: 2/491
    for:
      - name
    says:
      died: 560
  - work: openiti
    at: 0561NasrIskandari
    for:
      - name
  - work: fihrist
    at: person_29394113
    for:
      - name
review:
  status: model-labelled
