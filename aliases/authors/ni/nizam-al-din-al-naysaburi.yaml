id: nizam-al-din-al-naysaburi
name:
  ar: نظام الدين النيسابوري
  en: Nizam al-Din al-Naysaburi
died: about 730
prominence: 2
aliases:
  known-as:
    - النظام الأعرج
  full:
    - الحسن بن محمد بن حسين
  laqab:
    - نظام الدين
  nisba:
    - النيسابوري
    - القمي
ids:
  shamela: 107
  viaf: "36360883"
  tdv: nizameddin-en-nisaburi
sources:
  - work: kahhala
    at: 3/281
    for:
      - name
    says:
      died: alive in 828
  - work: hadiyya
    at: 1/283
    for:
      - name
    says:
      died: 728
  - work: tdv
    at: nizameddin-en-nisaburi
    for:
      - name
disagreements:
  - about: died
    shamela: 107
    reason: The catalogue gives 850, but his dated works belong to the years from about 704 to 730.
review:
  status: model-labelled
