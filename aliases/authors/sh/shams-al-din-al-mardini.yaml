id: shams-al-din-al-mardini
name:
  ar: شمس الدين المارديني
  en: Shams al-Din al-Mardini
died: 871
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن عثمان بن علي
ids:
  shamela: 1666
  openiti: 0871IbnCuthmanShamsDinMardini
sources:
  - work: kahhala
    at: 10/284
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/205
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
