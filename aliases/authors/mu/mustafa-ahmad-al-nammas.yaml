id: mustafa-ahmad-al-nammas
name:
  ar: مصطفى أحمد النماس
  en: Mustafa Ahmad al-Nammas
prominence: 1
ids:
  shamela: 1818
review:
  status: model-labelled
