id: khalaf-ibn-abd-al-muttalib-al-huwayzi
name:
  ar: خلف بن عبد المطلب الحويزي
  en: Khalaf ibn Abd al-Muttalib al-Huwayzi
died: 1074
prominence: 1
tradition: twelver
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - خلف بن عبد المطلب بن حيدر بن محسن بن محمد
  nisba:
    - الموسوي
    - المشعشعي
    - الحويزي
sources:
  - work: kahhala
    at: 4/105
    for:
      - name
      - died
  - work: hadiyya
    at: 1/349
    for:
      - name
review:
  status: model-labelled
