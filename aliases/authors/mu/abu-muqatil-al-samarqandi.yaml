id: abu-muqatil-al-samarqandi
name:
  ar: أبو مقاتل السمرقندي
  en: Abu Muqatil al-Samarqandi
  translit: Abū Muqātil al-Samarqandī
died: about 208
prominence: 1
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - حفص بن سلم
  nisba:
    - الفزاري
sources:
  - work: hadiyya
    at: 1/333
    for:
      - name
      - died
review:
  status: model-labelled
