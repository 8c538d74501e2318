id: abd-al-nabi-al-kankuhi
name:
  ar: عبد النبي الكنكوهي
  en: Abd al-Nabi al-Kankuhi
  translit: ʻAbd al-Nabī al-Kankūhī
died: 991 or 990
prominence: 2
school: hanafi
fields:
  - jurist
  - traditionist
regions:
  - south-asia
aliases:
  full:
    - عبد النبي بن أحمد بن عبد القدوس
  nisba:
    - النعماني
ids:
  tdv: ibn-abdulkuddus-seyh-sadr
sources:
  - work: kahhala
    at: 6/199
    for:
      - name
    says:
      died: 990
  - work: tdv
    at: ibn-abdulkuddus-seyh-sadr
    for:
      - name
    says:
      died: 991
review:
  status: model-labelled
