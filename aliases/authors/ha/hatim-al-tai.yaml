id: hatim-al-tai
name:
  ar: حاتم الطائي
  en: Hatim al-Ta'i
  translit: Ḥātim al-Ṭāʼī
died: about 46 BH
prominence: 4
regions:
  - najd
aliases:
  full:
    - حاتم بن عبد الله بن سعد
review:
  status: model-labelled
