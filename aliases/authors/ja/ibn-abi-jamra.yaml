id: ibn-abi-jamra
name:
  ar: ابن أبي جمرة
  en: Ibn Abi Jamra
  translit: Ibn Abī Jamrah
died: 695 or 699
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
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
sources:
  - work: kahhala
    at: 6/57
    for:
      - name
    says:
      died: 675
  - work: hadiyya
    at: 1/462
    for:
      - name
      - school
    says:
      died: 675
  - work: tdv
    at: ibn-ebu-cemre-abdullah-b-sad
    for:
      - name
    says:
      died: 699
review:
  status: model-labelled
