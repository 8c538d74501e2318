id: abd-allah-ibn-tahir-al-khuzai
name:
  ar: عبد الله بن طاهر الخزاعي
  en: Abd Allah ibn Tahir al-Khuza'i
  translit: ʻAbd Allāh ibn Ṭāhir al-Khuzāʻī
died: 230
prominence: 2
fields:
  - statesman
regions:
  - khurasan
aliases:
  known-as:
    - عبد الله بن طاهر
  full:
    - عبد الله بن طاهر بن الحسين
  kunya:
    - أبو العباس
ids:
  tdv: abdullah-b-tahir
sources:
  - work: kahhala
    at: 6/65
    for:
      - name
      - died
  - work: hadiyya
    at: 1/440
    for:
      - name
      - died
  - work: tdv
    at: abdullah-b-tahir
    for:
      - name
      - died
review:
  status: model-labelled
