id: masud-ibn-abi-al-fadl-al-halabi
name:
  ar: مسعود بن أبي الفضل الحلبي
  en: Mas'ud ibn Abi al-Fadl al-Halabi
died: 612
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - مسعود بن أبي الفضل
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 12/229
    for:
      - name
      - died
  - work: hadiyya
    at: 2/429
    for:
      - name
      - died
review:
  status: model-labelled
