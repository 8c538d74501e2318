id: shakir-al-batluni
name:
  ar: شاكر البتلوني
  en: Shakir al-Batluni
died: 1314
prominence: 1
aliases:
  known-as:
    - شاكر شقير البتلوني
ids:
  shamela: 713
  openiti: 1314ShakirBatluni
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
