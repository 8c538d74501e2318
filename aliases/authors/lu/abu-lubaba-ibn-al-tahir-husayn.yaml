id: abu-lubaba-ibn-al-tahir-husayn
name:
  ar: أبو لبابة بن الطاهر حسين
  en: Abu Lubaba ibn al-Tahir Husayn
prominence: 1
ids:
  shamela: 2022
review:
  status: model-labelled
