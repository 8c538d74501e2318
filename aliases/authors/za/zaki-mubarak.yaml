id: zaki-mubarak
name:
  ar: زكي مبارك
  en: Zaki Mubarak
  translit: Zakī Mubārak
born: 1308
died: 1371
prominence: 3
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمد زكي بن عبد السلام بن مبارك
ids:
  openiti: 1371ZakiMubarak
  tdv: zeki-mubarek
sources:
  - work: kahhala
    at: 10/9
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: zeki-mubarek
    for:
      - name
review:
  status: model-labelled
