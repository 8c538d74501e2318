id: baha-al-din-zuhayr
name:
  ar: بهاء الدين زهير
  en: Baha al-Din Zuhayr
died: 656
prominence: 3
aliases:
  known-as:
    - البهاء زهير
  full:
    - زهير بن محمد بن علي
  kunya:
    - أبو الفضل
  laqab:
    - بهاء الدين
  nisba:
    - المهلبي
review:
  status: model-labelled
