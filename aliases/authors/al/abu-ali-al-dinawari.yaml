id: abu-ali-al-dinawari
name:
  ar: أبو علي الدينوري
  en: Abu Ali al-Dinawari
  translit: Abū ʻAlī al-Dīnawarī
died: 289
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - أحمد بن جعفر
sources:
  - work: kahhala
    at: 1/182
    for:
      - name
      - died
  - work: hadiyya
    at: 1/53
    for:
      - name
      - died
review:
  status: model-labelled
