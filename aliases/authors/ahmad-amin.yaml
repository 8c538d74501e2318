id: ahmad-amin
name:
  ar: أحمد أمين
  en: Ahmad Amin
died: 1373
prominence: 3
aliases:
  full:
    - أحمد أمين بن إبراهيم
review:
  status: model-labelled
