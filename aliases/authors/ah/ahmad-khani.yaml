id: ahmad-khani
name:
  ar: أحمد خاني
  en: Ahmad Khani
  translit: Aḥmad Khānī
died: about 1119
prominence: 3
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Ehmedê Xanî
ids:
  tdv: hani-seyh-ahmed
sources:
  - work: tdv
    at: hani-seyh-ahmed
    for:
      - name
review:
  status: model-labelled
