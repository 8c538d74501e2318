id: ahmad-al-surayfi
name:
  ar: أحمد السريفي
  en: Ahmad al-Surayfi
died: about 1344
prominence: 1
regions:
  - morocco
aliases:
  full:
    - أحمد بن عبد السلام بن طاهر
  kunya:
    - أبو العباس
  nisba:
    - العلمي
sources:
  - work: kahhala
    at: 1/274
    for:
      - name
      - died
review:
  status: model-labelled
