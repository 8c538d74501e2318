id: ibn-abi-jamra
name:
  ar: ابن أبي جمرة
  en: Ibn Abi Jamra
  translit: Ibn Abī Jamrah
died: 695 or 699
prominence: 3
school: maliki
tradition: sunni
regions:
  - andalus
  - egypt
aliases:
  full:
    - عبد الله بن سعد بن أبي جمرة
  kunya:
    - أبو محمد
  nisba:
    - الأزدي
    - الأندلسي
    - المالكي
ids:
  openiti: 0695IbnAbiJamra
  tdv: ibn-ebu-cemre-abdullah-b-sad
review:
  status: model-labelled
