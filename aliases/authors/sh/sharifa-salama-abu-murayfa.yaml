id: sharifa-salama-abu-murayfa
name:
  ar: شريفة سلامة أبو مريفة
  en: Sharifa Salama Abu Murayfa
prominence: 1
ids:
  shamela: 920
review:
  status: model-labelled
