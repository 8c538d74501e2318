id: muhammad-ibn-abd-al-rahman-al-sinjari
name:
  ar: محمد بن عبد الرحمن السنجاري
  en: Muhammad ibn Abd al-Rahman al-Sinjari
born: 675
died: 721
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - jazira
aliases:
  full:
    - محمد بن عبد الرحمن بن محمد بن محمود
  nisba:
    - السمرقندي
    - السنجاري
sources:
  - work: kahhala
    at: 10/155
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
