id: sayyid-ahmad-khan
name:
  ar: سيد أحمد خان
  en: Sayyid Ahmad Khan
  translit: Sayyid Aḥmad Khān
born: 1232
died: 1315
prominence: 4
regions:
  - south-asia
aliases:
  known-as:
    - سر سيد
  regional:
    - Sir Syed Ahmad Khan
review:
  status: model-labelled
