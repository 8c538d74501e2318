id: mustafa-al-bulaqi
name:
  ar: مصطفى البولاقي
  en: Mustafa al-Bulaqi
  translit: Muṣṭafá al-Būlāqī
born: 1215
died: 1263
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - مصطفى بن رمضان بن عبد الكريم
  kunya:
    - أبو يحيى
  nisba:
    - البرلسي
ids:
  openiti: 1263IbnRamadanBurullusi
sources:
  - work: kahhala
    at: 12/252
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/457
    for:
      - name
    says:
      died: 1262
  - work: openiti
    at: 1263IbnRamadanBurullusi
    for:
      - name
      - died
review:
  status: model-labelled
