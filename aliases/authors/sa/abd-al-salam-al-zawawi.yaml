id: abd-al-salam-al-zawawi
name:
  ar: عبد السلام الزواوي
  en: Abd al-Salam al-Zawawi
  translit: ʻAbd al-Salām al-Zawāwī
died: 681
prominence: 2
school: maliki
fields:
  - reciter
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد السلام بن علي بن عمر
  kunya:
    - أبو محمد
  laqab:
    - زين الدين
ids:
  tdv: zevavi
sources:
  - work: kahhala
    at: 5/228
    for:
      - name
      - died
  - work: hadiyya
    at: 1/570
    for:
      - name
      - died
  - work: tdv
    at: zevavi
    for:
      - name
      - died
review:
  status: model-labelled
