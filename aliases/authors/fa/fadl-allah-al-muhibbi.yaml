id: fadl-allah-al-muhibbi
name:
  ar: فضل الله المحبي
  en: Fadl Allah al-Muhibbi
born: 1031
died: 1082
prominence: 1
school: hanafi
fields:
  - litterateur
  - historian
regions:
  - syria
aliases:
  full:
    - فضل الله بن محب الله
  nisba:
    - المحبي
    - الدمشقي
sources:
  - work: kahhala
    at: 8/76
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/822
    for:
      - name
      - died
      - school
review:
  status: model-labelled
