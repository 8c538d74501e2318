id: fayhan-shali-al-mutayri
name:
  ar: فيحان شالي المطيري
  en: Fayhan Shali al-Mutayri
prominence: 1
aliases:
  nisba:
    - المطيري
ids:
  shamela: 2117
review:
  status: model-labelled
