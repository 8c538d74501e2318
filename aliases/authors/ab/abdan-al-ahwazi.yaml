id: abdan-al-ahwazi
name:
  ar: عبدان الأهوازي
  en: Abdan al-Ahwazi
  translit: ʻAbdān al-Ahwāzī
died: 306
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - عبد الله بن أحمد بن موسى
  kunya:
    - أبو محمد
  nisba:
    - الجواليقي
ids:
  tdv: abdan-el-ahvazi
sources:
  - work: kahhala
    at: 6/32
    for:
      - name
      - died
  - work: hadiyya
    at: 1/443
    for:
      - name
      - died
  - work: tdv
    at: abdan-el-ahvazi
    for:
      - name
      - died
review:
  status: model-labelled
