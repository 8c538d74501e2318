id: muhammad-ibn-al-qasim-ibn-maruf
name:
  ar: محمد بن القاسم بن معروف
  en: Muhammad ibn al-Qasim ibn Ma'ruf
born: 283
died: 347
prominence: 1
aliases:
  kunya:
    - أبو علي
  nisba:
    - التميمي
    - الدمشقي
ids:
  shamela: 2186
  openiti: 0346IbnQasimDimashqi
sources:
  - work: kahhala
    at: 11/148
    for:
      - name
    says:
      died: 350
  - work: hadiyya
    at: 2/43
    for:
      - name
    says:
      died: 350
  - work: zirikli
    at: ابن حبيب
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
disagreements:
  - about: name
    shamela: 2186
    catalog: ابن حبيب
    reason: The label gives only an ancestor's name, by which others are better known.
review:
  status: model-labelled
