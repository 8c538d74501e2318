id: muhammad-ibn-musa-al-mujammami
name:
  ar: محمد بن موسى المجممي
  en: Muhammad ibn Musa al-Mujammami
prominence: 1
ids:
  shamela: 2525
review:
  status: model-labelled
