id: al-hasan-ibn-ali-al-hulwani
name:
  ar: الحسن بن علي الحلواني
  en: al-Hasan ibn Ali al-Hulwani
  translit: al-Ḥasan ibn ʻAlī al-Ḥulwānī
died: 242
prominence: 1
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - الحسن بن علي بن محمد
  kunya:
    - أبو علي
  nisba:
    - الخلال
    - الهذلي
ids:
  tdv: hulvani-hasan-b-ali
sources:
  - work: kahhala
    at: 3/261
    for:
      - name
      - died
  - work: tdv
    at: hulvani-hasan-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
