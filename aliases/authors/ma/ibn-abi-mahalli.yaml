id: ibn-abi-mahalli
name:
  ar: ابن أبي محلي
  en: Ibn Abi Mahalli
born: 967
died: 1022
prominence: 2
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - أحمد بن عبد الله بن محمد بن عبد الله
  nisba:
    - السجلماسي
sources:
  - work: kahhala
    at: 1/300
    for:
      - name
      - born
    says:
      died: 1031
  - work: hadiyya
    at: 1/154
    for:
      - name
      - born
      - died
review:
  status: model-labelled
