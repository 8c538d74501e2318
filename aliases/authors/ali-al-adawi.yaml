id: ali-al-adawi
name:
  ar: علي الصعيدي العدوي
  en: Ali al-Sa'idi al-Adawi
died: 1189
prominence: 3
aliases:
  full:
    - علي بن أحمد بن مكرم
  kunya:
    - أبو الحسن
  nisba:
    - الصعيدي
    - العدوي
    - المالكي
ids:
  shamela: 574
  openiti: 1189CaliCadawi
review:
  status: model-labelled
