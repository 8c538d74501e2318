id: ibrahim-ibn-ubayd-al-ghazzi
name:
  ar: إبراهيم بن عبيد الغزي
  en: Ibrahim ibn Ubayd al-Ghazzi
died: about 1030
prominence: 1
fields:
  - jurist
aliases:
  full:
    - إبراهيم بن عبيد
  nisba:
    - الغزي
    - الهلالي
    - الأزهري
sources:
  - work: kahhala
    at: 1/57
    for:
      - name
      - died
  - work: hadiyya
    at: 1/30
    for:
      - name
      - died
review:
  status: model-labelled
