id: al-saffuri
name:
  ar: الصفوري
  en: al-Saffuri
died: 894
prominence: 1
aliases:
  full:
    - عبد الرحمن بن عبد السلام
ids:
  shamela: 812
  openiti: 0894CabdRahmanSaffuri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
