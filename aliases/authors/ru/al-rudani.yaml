id: al-rudani
name:
  ar: محمد بن سليمان الروداني
  en: Muhammad ibn Sulayman al-Rudani
died: 1094
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
