id: ibn-abi-al-fadl-al-mursi
name:
  ar: ابن أبي الفضل المرسي
  en: Ibn Abi al-Fadl al-Mursi
born: 570
died: 655
prominence: 2
fields:
  - exegete
  - grammarian
  - traditionist
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الله بن محمد بن أبي الفضل
  kunya:
    - أبو عبد الله
  laqab:
    - شرف الدين
  nisba:
    - المرسي
    - الأندلسي
    - السلمي
sources:
  - work: kahhala
    at: 10/244
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/125
    for:
      - name
      - born
      - died
review:
  status: model-labelled
