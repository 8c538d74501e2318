id: ahmad-ibn-muhammad-al-razi-al-qurtubi
name:
  ar: أحمد بن محمد الرازي القرطبي
  en: Ahmad ibn Muhammad al-Razi al-Qurtubi
  translit: Aḥmad ibn Muḥammad al-Rāzī al-Qurṭubī
born: 274
died: 344
prominence: 2
fields:
  - historian
  - geographer
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن موسى
  kunya:
    - أبو بكر
  nisba:
    - الكناني
ids:
  tdv: razi-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/163
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/62
    for:
      - name
      - born
      - died
  - work: tdv
    at: razi-ahmed-b-muhammed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
