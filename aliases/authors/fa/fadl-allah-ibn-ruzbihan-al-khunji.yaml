id: fadl-allah-ibn-ruzbihan-al-khunji
name:
  ar: فضل الله بن روزبهان الخنجي
  en: Fadl Allah ibn Ruzbihan al-Khunji
  translit: Faḍl Allāh ibn Rūzbihān al-Khunjī
died: about 927
prominence: 2
school: shafii
fields:
  - historian
  - theologian
regions:
  - iran
  - central-asia
aliases:
  known-as:
    - الفضل بن روزبهان
  full:
    - فضل الله بن روزبهان بن فضل الله
  kunya:
    - أبو الخير
  nisba:
    - الأصفهاني
ids:
  tdv: hunci
sources:
  - work: kahhala
    at: 8/68
    for:
      - name
  - work: hadiyya
    at: 1/820
    for:
      - name
  - work: tdv
    at: hunci
    for:
      - name
review:
  status: model-labelled
