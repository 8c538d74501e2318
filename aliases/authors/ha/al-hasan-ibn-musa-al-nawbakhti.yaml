id: al-hasan-ibn-musa-al-nawbakhti
name:
  ar: الحسن بن موسى النوبختي
  en: al-Hasan ibn Musa al-Nawbakhti
died: about 310
prominence: 2
aliases:
  known-as:
    - النوبختي
  full:
    - الحسن بن موسى
  kunya:
    - أبو محمد
  nisba:
    - النوبختي
ids:
  tdv: nevbahti-hasan-b-musa
review:
  status: model-labelled
