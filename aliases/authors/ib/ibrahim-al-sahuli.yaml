id: ibrahim-al-sahuli
name:
  ar: إبراهيم السحولي
  en: Ibrahim al-Sahuli
born: 987
died: 1060
prominence: 1
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن يحيى بن محمد بن صلاح
  nisba:
    - الشجري
    - الصنعاني
sources:
  - work: kahhala
    at: 1/127
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/32
    for:
      - name
      - died
review:
  status: model-labelled
