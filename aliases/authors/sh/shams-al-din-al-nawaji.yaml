id: shams-al-din-al-nawaji
name:
  ar: شمس الدين النواجي
  en: Shams al-Din al-Nawaji
died: 859
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد بن حسن بن علي بن عثمان
  nisba:
    - النواجي
ids:
  shamela: 2401
  openiti: 0859ShamsDinNawaji
  viaf: "36948466"
  tdv: nevaci
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
