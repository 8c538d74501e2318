id: ismail-ibn-hammad-ibn-abi-hanifa
name:
  ar: إسماعيل بن حماد بن أبي حنيفة
  en: Isma'il ibn Hammad ibn Abi Hanifa
  translit: Ismāʻīl ibn Ḥammād ibn Abī Ḥanīfah
died: 212
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  nisba:
    - الكوفي
ids:
  tdv: ismail-b-hammad-b-ebu-hanife
sources:
  - work: kahhala
    at: 2/268
    for:
      - name
      - died
  - work: hadiyya
    at: 1/207
    for:
      - name
    says:
      died: 112
  - work: tdv
    at: ismail-b-hammad-b-ebu-hanife
    for:
      - name
      - died
review:
  status: model-labelled
