id: mahmud-al-tahhan
name:
  ar: محمود الطحان
  en: Mahmud al-Tahhan
  translit: Maḥmūd al-Ṭaḥḥān
born: about 1354
died: 1444
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - syria
  - arabia
aliases:
  full:
    - محمود بن أحمد
  kunya:
    - أبو حفص
  nisba:
    - الطحان
    - النعيمي
ids:
  shamela: 1269
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
