id: ahmad-mabad-abd-al-karim
name:
  ar: أحمد معبد عبد الكريم
  en: Ahmad Ma'bad Abd al-Karim
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - أحمد معبد
ids:
  shamela: 1585
review:
  status: model-labelled
