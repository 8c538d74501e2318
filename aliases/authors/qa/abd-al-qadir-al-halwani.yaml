id: abd-al-qadir-al-halwani
name:
  ar: عبد القادر الحلواني
  en: Abd al-Qadir al-Halwani
died: after 889
prominence: 1
fields:
  - sufi
aliases:
  full:
    - عبد القادر بن محمد
  nisba:
    - الحلواني
    - الجمالي
sources:
  - work: kahhala
    at: 5/299
    for:
      - name
    says:
      died: alive in 889
  - work: hadiyya
    at: 1/597
    for:
      - name
review:
  status: model-labelled
