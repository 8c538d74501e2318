id: muhammad-ibn-ali-al-azimi
name:
  ar: محمد بن علي العظيمي
  en: Muhammad ibn Ali al-Azimi
  translit: Muḥammad ibn ʻAlī al-ʻAẓīmī
died: about 556
prominence: 2
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - التنوخي
ids:
  tdv: azimi
sources:
  - work: tdv
    at: azimi
    for:
      - name
review:
  status: model-labelled
