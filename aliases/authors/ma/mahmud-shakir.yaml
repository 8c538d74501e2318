id: mahmud-shakir
name:
  ar: محمود محمد شاكر
  en: Mahmud Muhammad Shakir
  translit: Maḥmūd Muḥammad Shākir
born: 1327
died: 1418
prominence: 3
tradition: sunni
fields:
  - litterateur
regions:
  - egypt
aliases:
  known-as:
    - محمود شاكر
  full:
    - محمود بن محمد شاكر
  kunya:
    - أبو فهر
ids:
  shamela: 2870
  tdv: mahmud-muhammed-sakir
note: Egyptian critic and editor, brother of Ahmad Shakir; not the Syrian historian Mahmud Shakir.
sources:
  - work: tdv
    at: mahmud-muhammed-sakir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
