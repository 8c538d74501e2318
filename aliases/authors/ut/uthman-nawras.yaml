id: uthman-nawras
name:
  ar: عثمان نورس
  en: Uthman Nawras
  translit: ʻUthmān Nawras
died: 1293
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Osman Nevres
ids:
  tdv: nevres-osman
sources:
  - work: tdv
    at: nevres-osman
    for:
      - name
      - died
review:
  status: model-labelled
