id: abu-al-tayyib-nayif-al-mansuri
name:
  ar: أبو الطيب نايف المنصوري
  en: Abu al-Tayyib Nayif al-Mansuri
prominence: 1
aliases:
  known-as:
    - نايف المنصوري
ids:
  shamela: 1137
review:
  status: model-labelled
