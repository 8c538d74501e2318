id: ahmad-khani
name:
  ar: أحمد خاني
  en: Ahmad Khani
  translit: Aḥmad Khānī
died: about 1119
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Ehmedê Xanî
ids:
  tdv: hani-seyh-ahmed
review:
  status: model-labelled
