id: hamad-ibn-hamdi-al-saidi
name:
  ar: حمد بن حمدي الصاعدي
  en: Hamad ibn Hamdi al-Sa'idi
prominence: 1
aliases:
  nisba:
    - الصاعدي
ids:
  shamela: 1596
review:
  status: model-labelled
