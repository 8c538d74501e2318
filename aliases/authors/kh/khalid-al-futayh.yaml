id: khalid-al-futayh
name:
  ar: خالد آل فطيح
  en: Khalid Al Futayh
prominence: 1
ids:
  shamela: 3172
review:
  status: model-labelled
