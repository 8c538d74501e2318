id: nadim-husayn-dakur
name:
  ar: نديم حسين دعكور
  en: Nadim Husayn Da'kur
prominence: 1
ids:
  shamela: 2767
review:
  status: model-labelled
