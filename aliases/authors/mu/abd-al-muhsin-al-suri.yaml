id: abd-al-muhsin-al-suri
name:
  ar: عبد المحسن الصوري
  en: Abd al-Muhsin al-Suri
born: 339
died: 419
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  known-as:
    - ابن غلبون الصوري
  full:
    - عبد المحسن بن محمد بن أحمد بن غالب بن غلبون
  kunya:
    - أبو محمد
  nisba:
    - الصوري
sources:
  - work: kahhala
    at: 6/173
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/621
    for:
      - name
      - died
review:
  status: model-labelled
