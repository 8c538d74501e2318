id: al-asha
name:
  ar: الأعشى
  en: al-A'sha
  translit: al-Aʻshá
died: about 7
prominence: 3
fields:
  - poet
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
sources:
  - work: kahhala
    at: 13/65
    for:
      - name
    says:
      died: 7
  - work: hadiyya
    at: 2/487
    for:
      - name
  - work: tdv
    at: asa-meymun-b-kays
    for:
      - name
review:
  status: model-labelled
