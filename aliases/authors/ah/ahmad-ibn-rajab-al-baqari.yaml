id: ahmad-ibn-rajab-al-baqari
name:
  ar: أحمد بن رجب البقري
  en: Ahmad ibn Rajab al-Baqari
died: 1189
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أحمد بن رجب بن محمد
  nisba:
    - البقري
    - المصري
sources:
  - work: kahhala
    at: 1/221
    for:
      - name
      - died
  - work: hadiyya
    at: 1/179
    for:
      - name
      - died
review:
  status: model-labelled
