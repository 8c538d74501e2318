id: shams-al-din-al-nawaji
name:
  ar: شمس الدين النواجي
  en: Shams al-Din al-Nawaji
born: 788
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
  - work: kahhala
    at: 9/203
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/200
    for:
      - name
  - work: tdv
    at: nevaci
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
