id: ubayd-allah-ibn-abd-allah-ibn-tahir
name:
  ar: عبيد الله بن عبد الله بن طاهر
  en: Ubayd Allah ibn Abd Allah ibn Tahir
  translit: ʻUbayd Allāh ibn ʻAbd Allāh ibn Ṭāhir
born: 223
died: 300
prominence: 2
fields:
  - statesman
  - poet
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن عبد الله بن طاهر بن الحسين
  kunya:
    - أبو أحمد
  nisba:
    - الخزاعي
sources:
  - work: kahhala
    at: 6/240
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/645
    for:
      - name
      - born
      - died
review:
  status: model-labelled
