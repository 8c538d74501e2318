id: ismail-al-khajui
name:
  ar: إسماعيل الخاجوئي
  en: Isma'il al-Khaju'i
died: 1173
prominence: 2
tradition: twelver
fields:
  - theologian
  - philosopher
  - jurist
regions:
  - iran
aliases:
  full:
    - إسماعيل بن محمد حسين بن محمد رضا بن محمد
  nisba:
    - المازندراني
    - الأصفهاني
    - الخاجوئي
sources:
  - work: kahhala
    at: 2/291
    for:
      - name
      - died
  - work: hadiyya
    at: 1/221
    for:
      - name
      - died
review:
  status: model-labelled
