id: al-junayd
name:
  ar: الجنيد البغدادي
  en: al-Junayd al-Baghdadi
died: 297 or 298
prominence: 4
aliases:
  known-as:
    - الجنيد
  full:
    - الجنيد بن محمد بن الجنيد
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
    - القواريري
    - النهاوندي
  epithet:
    - سيد الطائفة
review:
  status: model-labelled
