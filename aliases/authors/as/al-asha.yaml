id: al-asha
name:
  ar: الأعشى
  en: al-A'sha
  translit: al-Aʻshá
died: about 7
prominence: 3
regions:
  - najd
aliases:
  known-as:
    - أعشى قيس
    - الأعشى الكبير
  full:
    - ميمون بن قيس بن جندل
  kunya:
    - أبو بصير
  epithet:
    - صناجة العرب
ids:
  openiti: 0007MaymunIbnQaysAcsha
  viaf: "78778466"
  tdv: asa-meymun-b-kays
note: Maymun ibn Qays, itinerant poet of al-Yamama, the best known of the poets called al-A'sha.
review:
  status: model-labelled
