id: jafar-al-kashfi
name:
  ar: جعفر الكشفي
  en: Ja'far al-Kashfi
  translit: Jaʻfar al-Kashfī
born: 1189
died: 1267
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - جعفر بن أبي إسحاق
  nisba:
    - الموسوي
    - الدارابي
    - البروجردي
sources:
  - work: kahhala
    at: 3/134
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/256
    for:
      - name
      - died
  - work: fihrist
    at: person_314816930
    for:
      - name
review:
  status: model-labelled
