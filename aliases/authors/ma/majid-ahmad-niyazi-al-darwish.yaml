id: majid-ahmad-niyazi-al-darwish
name:
  ar: ماجد أحمد نيازي الدرويش
  en: Majid Ahmad Niyazi al-Darwish
prominence: 1
ids:
  shamela: 2526
review:
  status: model-labelled
