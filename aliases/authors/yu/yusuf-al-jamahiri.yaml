id: yusuf-al-jamahiri
name:
  ar: يوسف الجماهيري
  en: Yusuf al-Jamahiri
died: 558
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - يوسف بن محمد بن مقلد بن عيسى بن إبراهيم
  kunya:
    - أبو الحجاج
  nisba:
    - التنوخي
    - الجماهيري
sources:
  - work: kahhala
    at: 13/332
    for:
      - name
      - died
  - work: hadiyya
    at: 2/552
    for:
      - name
      - died
review:
  status: model-labelled
