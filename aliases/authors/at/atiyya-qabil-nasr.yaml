id: atiyya-qabil-nasr
name:
  ar: عطية قابل نصر
  en: Atiyya Qabil Nasr
prominence: 2
ids:
  shamela: 998
review:
  status: model-labelled
