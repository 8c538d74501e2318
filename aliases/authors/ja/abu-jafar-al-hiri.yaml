id: abu-jafar-al-hiri
name:
  ar: أبو جعفر الحيري
  en: Abu Ja'far al-Hiri
  translit: Abū Jaʻfar al-Ḥīrī
died: 311
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - أحمد بن حمدان بن علي
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 1/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/57
    for:
      - name
      - died
review:
  status: model-labelled
