id: abu-bakr-baamr-al-sayfi
name:
  ar: أبو بكر باعمرو السيفي
  en: Abu Bakr Ba'amr al-Sayfi
died: 10th century
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - أبو بكر بن محمد بن عبد الله بن علي
  nisba:
    - السيفي
    - اليزني
sources:
  - work: kahhala
    at: 3/73
    for:
      - name
      - school
    says:
      died: alive before 973
  - work: hadiyya
    at: 1/239
    for:
      - name
      - school
review:
  status: model-labelled
