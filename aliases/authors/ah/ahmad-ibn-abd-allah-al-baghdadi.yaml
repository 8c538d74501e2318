id: ahmad-ibn-abd-allah-al-baghdadi
name:
  ar: أحمد بن عبد الله البغدادي
  en: Ahmad ibn Abd Allah al-Baghdadi
  translit: Aḥmad ibn ʻAbd Allāh al-Baghdādī
died: 1102
prominence: 1
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - أحمد بن عبد الله
sources:
  - work: kahhala
    at: 1/286
    for:
      - name
      - died
  - work: hadiyya
    at: 1/165
    for:
      - name
    says:
      died: about 1100
  - work: fihrist
    at: person_f566
    for:
      - name
review:
  status: model-labelled
