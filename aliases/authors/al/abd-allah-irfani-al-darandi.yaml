id: abd-allah-irfani-al-darandi
name:
  ar: عبد الله عرفاني الدارندي
  en: Abd Allah Irfani al-Darandi
died: after 1184
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن محمد
  nisba:
    - الدارندي
sources:
  - work: kahhala
    at: 6/118
    for:
      - name
      - school
    says:
      died: alive in 1184
  - work: hadiyya
    at: 1/484
    for:
      - name
      - school
review:
  status: model-labelled
