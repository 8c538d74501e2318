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
  - work: kahhala
    at: 5/144
    for:
      - name
      - died
  - work: hadiyya
    at: 1/533
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
