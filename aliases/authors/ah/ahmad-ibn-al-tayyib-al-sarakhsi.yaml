id: ahmad-ibn-al-tayyib-al-sarakhsi
name:
  ar: أحمد بن الطيب السرخسي
  en: Ahmad ibn al-Tayyib al-Sarakhsi
  translit: Aḥmad ibn al-Ṭayyib al-Sarakhsī
died: 286
prominence: 2
fields:
  - philosopher
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن مروان
  kunya:
    - أبو العباس
ids:
  tdv: ibnut-tayyib-es-serahsi
sources:
  - work: kahhala
    at: 2/157
    for:
      - name
      - died
  - work: hadiyya
    at: 1/53
    for:
      - name
      - died
  - work: tdv
    at: ibnut-tayyib-es-serahsi
    for:
      - name
      - died
review:
  status: model-labelled
