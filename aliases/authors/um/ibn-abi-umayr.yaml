id: ibn-abi-umayr
name:
  ar: ابن أبي عمير
  en: Ibn Abi Umayr
  translit: Ibn Abī ʻUmayr
died: 217
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - محمد بن أبي عمير
  full:
    - محمد بن زياد بن عيسى
  kunya:
    - أبو أحمد
  nisba:
    - الأزدي
    - البغدادي
sources:
  - work: kahhala
    at: 10/12
    for:
      - name
      - died
  - work: hadiyya
    at: 2/10
    for:
      - name
      - died
review:
  status: model-labelled
