id: abd-al-hafiz-al-khanqi
name:
  ar: عبد الحفيظ الخنقي
  en: Abd al-Hafiz al-Khanqi
  translit: ʻAbd al-Ḥafīẓ al-Khanqī
died: 1266
prominence: 1
school: maliki
fields:
  - sufi
regions:
  - maghrib
aliases:
  full:
    - عبد الحفيظ بن محمد
  nisba:
    - الجزائري
    - الخلوتي
sources:
  - work: kahhala
    at: 5/90
    for:
      - name
      - died
  - work: hadiyya
    at: 1/503
    for:
      - name
      - died
review:
  status: model-labelled
