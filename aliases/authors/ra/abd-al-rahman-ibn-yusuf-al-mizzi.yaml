id: abd-al-rahman-ibn-yusuf-al-mizzi
name:
  ar: عبد الرحمن بن يوسف المزي
  en: Abd al-Rahman ibn Yusuf al-Mizzi
died: 749
prominence: 1
aliases:
  kunya:
    - أبو الفرج
  laqab:
    - زين الدين
ids:
  shamela: 1449
  openiti: 0749IbnHafizMizzi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
