id: abu-al-fadl-allami
name:
  ar: أبو الفضل العلامي
  en: Abu al-Fadl al-Allami
died: 1011
prominence: 3
aliases:
  full:
    - أبو الفضل بن مبارك
  nisba:
    - العلامي
    - الناكوري
  regional:
    - Abul Fazl
    - Abul Fazl Allami
review:
  status: model-labelled
