id: ali-ibn-fadl-allah-al-marashi
name:
  ar: علي بن فضل الله المرعشي
  en: Ali ibn Fadl Allah al-Mar'ashi
died: 1134
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - علي بن فضل الله بن محمد
  nisba:
    - المرعشي
sources:
  - work: kahhala
    at: 7/166
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/765
    for:
      - name
      - died
      - school
review:
  status: model-labelled
