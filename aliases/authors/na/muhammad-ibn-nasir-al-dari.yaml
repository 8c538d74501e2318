id: muhammad-ibn-nasir-al-dari
name:
  ar: محمد بن ناصر الدرعي
  en: Muhammad ibn Nasir al-Dar'i
  translit: Muḥammad ibn Nāṣir al-Darʻī
born: 1011
died: 1085
prominence: 2
school: maliki
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - محمد بن محمد بن أحمد
  kunya:
    - أبو عبد الله
ids:
  tdv: ibn-nasir-ed-deri
sources:
  - work: kahhala
    at: 11/187
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/294
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-nasir-ed-deri
    for:
      - name
      - died
review:
  status: model-labelled
