id: ibn-al-yasamin
name:
  ar: ابن الياسمين
  en: Ibn al-Yasamin
died: 601
prominence: 2
regions:
  - morocco
aliases:
  full:
    - عبد الله بن محمد بن حجاج
sources:
  - work: kahhala
    at: 6/115
    for:
      - name
      - died
review:
  status: model-labelled
