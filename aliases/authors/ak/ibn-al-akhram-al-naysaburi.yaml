id: ibn-al-akhram-al-naysaburi
name:
  ar: ابن الأخرم النيسابوري
  en: Ibn al-Akhram al-Naysaburi
  translit: Ibn al-Akhram al-Naysābūrī
born: 250
died: 344
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  known-as:
    - ابن الأخرم
  full:
    - محمد بن يعقوب بن يوسف
  kunya:
    - أبو عبد الله
  nisba:
    - الشيباني
ids:
  tdv: ibnul-ahrem
sources:
  - work: kahhala
    at: 12/120
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/41
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-ahrem
    for:
      - name
      - died
review:
  status: model-labelled
