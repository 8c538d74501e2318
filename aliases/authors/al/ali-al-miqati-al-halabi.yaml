id: ali-al-miqati-al-halabi
name:
  ar: علي الميقاتي الحلبي
  en: Ali al-Miqati al-Halabi
born: 1104
died: 1174
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - علي بن مصطفى
  kunya:
    - أبو الفتوح
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 7/242
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/768
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
