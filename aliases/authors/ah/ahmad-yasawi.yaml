id: ahmad-yasawi
name:
  ar: أحمد يسوي
  en: Ahmad Yasawi
  translit: Aḥmad Yasawī
died: about 562
prominence: 4
regions:
  - central-asia
aliases:
  regional:
    - Hoca Ahmed Yesevi
    - Pir-i Türkistan
ids:
  tdv: ahmed-yesevi
review:
  status: model-labelled
