id: yahya-ibn-zakariyya-ibn-abi-zaida
name:
  ar: يحيى بن زكريا بن أبي زائدة
  en: Yahya ibn Zakariyya ibn Abi Za'ida
  translit: Yaḥyá ibn Zakarīyā ibn Abī Zāʼidah
died: 183 or 182
prominence: 2
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  kunya:
    - أبو سعيد
  nisba:
    - الهمداني
    - الوادعي
    - الكوفي
ids:
  tdv: yahya-b-zekeriyya
sources:
  - work: kahhala
    at: 13/197
    for:
      - name
    says:
      died: 183
  - work: hadiyya
    at: 2/513
    for:
      - name
    says:
      died: 183
  - work: tdv
    at: yahya-b-zekeriyya
    for:
      - name
    says:
      died: 182
review:
  status: model-labelled
