id: ali-juma
name:
  ar: علي جمعة
  en: Ali Jum'a
  translit: ʻAlī Jumʻah
born: 1371
died: living
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - abd-allah-al-ghumari
aliases:
  known-as:
    - Ali Gomaa
  full:
    - علي جمعة محمد عبد الوهاب
ids:
  shamela: 586
review:
  status: model-labelled
