id: abd-al-samad-al-falimbani
name:
  ar: عبد الصمد الفلمباني
  en: Abd al-Samad al-Falimbani
  translit: ʻAbd al-Ṣamad al-Falimbānī
died: after 1203
prominence: 3
school: shafii
tradition: sunni
fields:
  - sufi
regions:
  - southeast-asia
  - hijaz
aliases:
  known-as:
    - الفلمباني
  full:
    - عبد الصمد بن عبد الرحمن
  nisba:
    - الفلمباني
    - الجاوي
  regional:
    - Abdus Samad al-Palimbani
ids:
  tdv: abdussamed-el-pelimbani
sources:
  - work: tdv
    at: abdussamed-el-pelimbani
    for:
      - name
review:
  status: model-labelled
