id: abd-al-quddus-al-kankuhi
name:
  ar: عبد القدوس الكنكوهي
  en: Abd al-Quddus al-Kankuhi
  translit: ʻAbd al-Quddūs al-Kankūhī
died: 944 or 945
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  nisba:
    - الهندي
ids:
  tdv: genguhi-abdulkuddus
sources:
  - work: kahhala
    at: 5/312
    for:
      - name
    says:
      died: 945
  - work: hadiyya
    at: 1/607
    for:
      - name
    says:
      died: 945
  - work: tdv
    at: genguhi-abdulkuddus
    for:
      - name
    says:
      died: 944
review:
  status: model-labelled
