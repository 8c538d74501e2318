id: muhammad-al-tahir-ibn-ashur-al-jadd
name:
  ar: محمد الطاهر ابن عاشور الجد
  en: Muhammad al-Tahir Ibn Ashur al-Jadd
  translit: Muḥammad al-Ṭāhir Ibn ʻĀshūr al-Jadd
died: 1284
prominence: 2
school: maliki
fields:
  - jurist
  - litterateur
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن عاشور
  full:
    - محمد الطاهر بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - التونسي
ids:
  tdv: ibn-asur-muhammed-tahir--1868
sources:
  - work: kahhala
    at: 6/124
    for:
      - name
      - died
  - work: kahhala
    at: 10/101
    for:
      - name
      - died
  - work: hadiyya
    at: 2/378
    for:
      - name
      - died
  - work: tdv
    at: ibn-asur-muhammed-tahir--1868
    for:
      - name
      - died
review:
  status: model-labelled
