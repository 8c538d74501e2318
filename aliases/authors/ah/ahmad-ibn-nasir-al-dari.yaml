id: ahmad-ibn-nasir-al-dari
name:
  ar: أحمد بن ناصر الدرعي
  en: Ahmad ibn Nasir al-Dar'i
  translit: Aḥmad ibn Nāṣir al-Darʻī
born: 1057
died: 1129
prominence: 2
school: maliki
fields:
  - sufi
  - traveller
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد بن ناصر
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 2/164
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/169
    for:
      - name
      - died
review:
  status: model-labelled
