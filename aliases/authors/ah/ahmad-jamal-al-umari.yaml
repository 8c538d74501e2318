id: ahmad-jamal-al-umari
name:
  ar: أحمد جمال العمري
  en: Ahmad Jamal al-Umari
prominence: 1
ids:
  shamela: 2143
review:
  status: model-labelled
