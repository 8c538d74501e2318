id: muhammad-ibn-aqil-al-balkhi
name:
  ar: محمد بن عقيل البلخي
  en: Muhammad ibn Aqil al-Balkhi
  translit: Muḥammad ibn ʻAqīl al-Balkhī
died: 316
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن عقيل بن الأزهر
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 10/296
    for:
      - name
      - died
  - work: hadiyya
    at: 2/30
    for:
      - name
      - died
review:
  status: model-labelled
