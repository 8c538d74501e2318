id: shakir-al-batluni
name:
  ar: شاكر البتلوني
  en: Shakir al-Batluni
born: 1266
died: 1314
prominence: 1
aliases:
  known-as:
    - شاكر شقير البتلوني
  full:
    - شاكر بن مغامس بن محفوظ
ids:
  shamela: 713
  openiti: 1314ShakirBatluni
sources:
  - work: kahhala
    at: 4/290
    for:
      - aliases
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
