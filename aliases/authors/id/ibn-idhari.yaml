id: ibn-idhari
name:
  ar: ابن عذاري
  en: Ibn Idhari
  translit: Ibn ʻIdhārī
died: after 712
prominence: 3
fields:
  - historian
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد بن عذاري
  kunya:
    - أبو العباس
  nisba:
    - المراكشي
ids:
  shamela: 781
  tdv: ibn-izari
sources:
  - work: kahhala
    at: 12/12
    for:
      - name
    says:
      died: 695
  - work: zirikli
    at: ابن عذاري
    for:
      - name
    says:
      died: about 695
  - work: tdv
    at: ibn-izari
    for:
      - name
disagreements:
  - about: died
    shamela: 781
    reason: The catalogue gives about 695, but he was still writing his history in 712.
review:
  status: model-labelled
