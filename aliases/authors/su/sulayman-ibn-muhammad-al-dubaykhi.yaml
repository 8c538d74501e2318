id: sulayman-ibn-muhammad-al-dubaykhi
name:
  ar: سليمان بن محمد الدبيخي
  en: Sulayman ibn Muhammad al-Dubaykhi
prominence: 1
aliases:
  nisba:
    - الدبيخي
ids:
  shamela: 3071
review:
  status: model-labelled
