id: abu-mansur-al-tabrisi
name:
  ar: أبو منصور الطبرسي
  en: Abu Mansur al-Tabrisi
prominence: 2
aliases:
  full:
    - أحمد بن علي بن أبي طالب
  kunya:
    - أبو منصور
  nisba:
    - الطبرسي
note: A Twelver scholar of the sixth century AH; his year of death is unknown.
review:
  status: model-labelled
