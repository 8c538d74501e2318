id: ahmad-ibn-muhammad-ibn-abd-al-barr
name:
  ar: أحمد بن محمد بن عبد البر
  en: Ahmad ibn Muhammad ibn Abd al-Barr
  translit: Aḥmad ibn Muḥammad ibn ʻAbd al-Barr
died: 338
prominence: 1
fields:
  - historian
regions:
  - andalus
aliases:
  known-as:
    - ابن عبد البر
  full:
    - أحمد بن محمد بن عبد البر
  nisba:
    - القرطبي
sources:
  - work: hadiyya
    at: 1/61
    for:
      - name
      - died
review:
  status: model-labelled
