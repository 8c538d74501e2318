id: ahmad-shawqi
name:
  ar: أحمد شوقي
  en: Ahmad Shawqi
died: 1351
prominence: 5
aliases:
  full:
    - أحمد شوقي بن علي بن أحمد
  epithet:
    - أمير الشعراء
ids:
  shamela: 1270
  openiti: 1359AhmadShawqi
review:
  status: model-labelled
