id: ali-ibn-barri-al-sudani
name:
  ar: علي بن بري السوداني
  en: Ali ibn Barri al-Sudani
born: 1013
died: 1073
prominence: 1
fields:
  - theologian
aliases:
  full:
    - علي بن بري
  nisba:
    - السوداني
sources:
  - work: kahhala
    at: 7/43
    for:
      - name
      - born
      - died
review:
  status: model-labelled
