id: ibn-habib-al-ghazzi
name:
  ar: ابن حبيب الغزي
  en: Ibn Habib al-Ghazzi
died: 11th century
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - شرف الدين بن عبد القادر بن بركات بن إبراهيم
  nisba:
    - الغزي
sources:
  - work: kahhala
    at: 4/298
    for:
      - name
      - school
    says:
      died: alive in 1034
  - work: hadiyya
    at: 1/416
    for:
      - name
      - school
    says:
      died: 1030
review:
  status: model-labelled
