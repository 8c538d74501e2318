id: sayyid-ahmad-khan
name:
  ar: سيد أحمد خان
  en: Sayyid Ahmad Khan
  translit: Sayyid Aḥmad Khān
born: 1232
died: 1315
prominence: 4
fields:
  - thinker
regions:
  - south-asia
aliases:
  known-as:
    - سر سيد
  regional:
    - Sir Syed Ahmad Khan
ids:
  viaf: "56627751"
  tdv: ahmed-han-seyyid
sources:
  - work: tdv
    at: ahmed-han-seyyid
    for:
      - name
review:
  status: model-labelled
