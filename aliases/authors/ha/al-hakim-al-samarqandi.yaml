id: al-hakim-al-samarqandi
name:
  ar: الحكيم السمرقندي
  en: al-Hakim al-Samarqandi
  translit: al-Ḥakīm al-Samarqandī
died: 342
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - central-asia
aliases:
  full:
    - إسحاق بن محمد بن إسماعيل
  kunya:
    - أبو القاسم
ids:
  tdv: hakim-es-semerkandi
sources:
  - work: tdv
    at: hakim-es-semerkandi
    for:
      - name
      - died
review:
  status: model-labelled
