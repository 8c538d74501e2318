id: ahmad-ibn-masud-al-khazraji
name:
  ar: أحمد بن مسعود الخزرجي
  en: Ahmad ibn Mas'ud al-Khazraji
  translit: Aḥmad ibn Masʻūd al-Khazrajī
died: 601
prominence: 1
aliases:
  full:
    - أحمد بن مسعود بن محمد
  kunya:
    - أبو العباس
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 2/176
    for:
      - name
      - died
  - work: hadiyya
    at: 1/89
    for:
      - name
      - died
review:
  status: model-labelled
