id: shams-al-din-al-khusrawshahi
name:
  ar: شمس الدين الخسروشاهي
  en: Shams al-Din al-Khusrawshahi
  translit: Shams al-Dīn al-Khusrawshāhī
born: 580
died: 652
prominence: 2
school: shafii
fields:
  - theologian
  - philosopher
regions:
  - syria
aliases:
  full:
    - عبد الحميد بن عيسى
  kunya:
    - أبو محمد
  nisba:
    - التبريزي
ids:
  tdv: husrevsahi
sources:
  - work: kahhala
    at: 5/103
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/506
    for:
      - name
      - died
  - work: tdv
    at: husrevsahi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
