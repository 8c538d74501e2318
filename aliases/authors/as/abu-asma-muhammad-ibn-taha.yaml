id: abu-asma-muhammad-ibn-taha
name:
  ar: أبو أسماء محمد بن طه
  en: Abu Asma Muhammad ibn Taha
prominence: 1
ids:
  shamela: 2618
review:
  status: model-labelled
