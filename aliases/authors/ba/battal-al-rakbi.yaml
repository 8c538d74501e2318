id: battal-al-rakbi
name:
  ar: بطال الركبي
  en: Battal al-Rakbi
died: 633
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  known-as:
    - ابن بطال الركبي
  full:
    - محمد بن أحمد بن محمد بن سليمان بن بطال
  kunya:
    - أبو عبد الله
  nisba:
    - الركبي
ids:
  shamela: 2705
  openiti: 0633BattalRukabi
sources:
  - work: kahhala
    at: 9/6
    for:
      - name
      - died
  - work: hadiyya
    at: 2/113
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
