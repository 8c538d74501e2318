id: muhammad-shukri
name:
  ar: محمد شكري
  en: Muhammad Shukri
died: 1424
prominence: 2
regions:
  - morocco
aliases:
  exonym:
    - Mohamed Choukri
review:
  status: model-labelled
