id: nattaha-al-katib
name:
  ar: نطاحة الكاتب
  en: Nattaha al-Katib
  translit: Naṭṭāḥah al-Kātib
died: 290
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - أحمد بن إسماعيل بن الخصيب
  kunya:
    - أبو علي
  nisba:
    - الأنباري
sources:
  - work: kahhala
    at: 1/163
    for:
      - name
      - died
  - work: hadiyya
    at: 1/53
    for:
      - name
      - died
review:
  status: model-labelled
