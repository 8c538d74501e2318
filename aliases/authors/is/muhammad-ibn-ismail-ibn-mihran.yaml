id: muhammad-ibn-ismail-ibn-mihran
name:
  ar: محمد بن إسماعيل بن مهران
  en: Muhammad ibn Isma'il ibn Mihran
  translit: Muḥammad ibn Ismāʻīl ibn Mihrān
died: 295
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  kunya:
    - أبو بكر
  nisba:
    - الإسماعيلي
    - النيسابوري
sources:
  - work: kahhala
    at: 9/62
    for:
      - name
      - died
  - work: hadiyya
    at: 2/22
    for:
      - name
      - died
review:
  status: model-labelled
