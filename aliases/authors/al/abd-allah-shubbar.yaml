id: abd-allah-shubbar
name:
  ar: عبد الله شبر
  en: Abd Allah Shubbar
born: 1188
died: 1242
prominence: 2
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد رضا
sources:
  - work: kahhala
    at: 6/118
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
