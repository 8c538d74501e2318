id: yahudha-al-lawi
name:
  ar: يهوذا اللاوي
  en: Yahudha al-Lawi
  translit: Yahūdhā al-Lāwī
died: about 535
prominence: 3
tradition: jewish
fields:
  - poet
  - philosopher
regions:
  - andalus
aliases:
  exonym:
    - Judah Halevi
ids:
  openiti: 0535YehudaHalevi
review:
  status: model-labelled
