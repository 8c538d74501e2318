id: abd-allah-ibn-abd-al-aziz-al-samarqandi
name:
  ar: عبد الله بن عبد العزيز السمرقندي
  en: Abd Allah ibn Abd al-Aziz al-Samarqandi
died: 953
prominence: 1
school: hanafi
aliases:
  full:
    - عبد الله بن عبد العزيز
  nisba:
    - السمرقندي
sources:
  - work: kahhala
    at: 6/75
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/472
    for:
      - name
      - died
      - school
review:
  status: model-labelled
