id: ahmad-ibn-salama-al-naysaburi
name:
  ar: أحمد بن سلمة النيسابوري
  en: Ahmad ibn Salama al-Naysaburi
  translit: Aḥmad ibn Salamah al-Naysābūrī
died: 286
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - أحمد بن سلمة بن عبد الله
  kunya:
    - أبو الفضل
  nisba:
    - البزاز
ids:
  tdv: ahmed-b-seleme
sources:
  - work: kahhala
    at: 1/236
    for:
      - name
      - died
  - work: hadiyya
    at: 1/53
    for:
      - name
      - died
  - work: tdv
    at: ahmed-b-seleme
    for:
      - name
      - died
review:
  status: model-labelled
