id: abu-khalifa-al-jumahi
name:
  ar: أبو خليفة الجمحي
  en: Abu Khalifa al-Jumahi
  translit: Abū Khalīfah al-Jumaḥī
died: 305
prominence: 2
fields:
  - traditionist
  - litterateur
regions:
  - iraq
aliases:
  full:
    - الفضل بن الحباب بن محمد
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 8/66
    for:
      - name
      - died
  - work: hadiyya
    at: 1/819
    for:
      - name
      - died
review:
  status: model-labelled
