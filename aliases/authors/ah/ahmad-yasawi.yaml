id: ahmad-yasawi
name:
  ar: أحمد يسوي
  en: Ahmad Yasawi
  translit: Aḥmad Yasawī
died: about 562
prominence: 4
fields:
  - sufi
  - poet
regions:
  - central-asia
aliases:
  regional:
    - Hoca Ahmed Yesevi
    - Pir-i Türkistan
ids:
  tdv: ahmed-yesevi
sources:
  - work: tdv
    at: ahmed-yesevi
    for:
      - name
review:
  status: model-labelled
