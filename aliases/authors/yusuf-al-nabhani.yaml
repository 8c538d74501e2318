id: yusuf-al-nabhani
name:
  ar: يوسف النبهاني
  en: Yusuf al-Nabhani
died: 1350
prominence: 3
aliases:
  known-as:
    - النبهاني
  full:
    - يوسف بن إسماعيل بن يوسف
  nisba:
    - النبهاني
    - الشافعي
ids:
  shamela: 1398
review:
  status: model-labelled
