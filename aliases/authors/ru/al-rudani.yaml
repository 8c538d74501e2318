id: al-rudani
name:
  ar: محمد بن سليمان الروداني
  en: Muhammad ibn Sulayman al-Rudani
died: 1094
prominence: 2
school: maliki
aliases:
  known-as:
    - الروداني
  full:
    - محمد بن محمد بن سليمان
  kunya:
    - أبو عبد الله
  nisba:
    - الروداني
    - السوسي
    - المغربي
    - المالكي
ids:
  shamela: 2305
  openiti: 1094IbnSulaymanRudani
  wikidata: Q6893439
  tdv: rudani
sources:
  - work: kahhala
    at: 10/53
    for:
      - died
  - work: kahhala
    at: 11/221
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/298
    for:
      - name
      - died
      - school
  - work: tdv
    at: rudani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
