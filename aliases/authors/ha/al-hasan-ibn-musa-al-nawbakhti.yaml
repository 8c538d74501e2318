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
sources:
  - work: kahhala
    at: 3/298
    for:
      - name
    says:
      died: after 300
  - work: hadiyya
    at: 1/268
    for:
      - name
  - work: tdv
    at: nevbahti-hasan-b-musa
    for:
      - name
review:
  status: model-labelled
