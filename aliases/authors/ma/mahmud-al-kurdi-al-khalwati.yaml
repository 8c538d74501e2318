id: mahmud-al-kurdi-al-khalwati
name:
  ar: محمود الكردي الخلوتي
  en: Mahmud al-Kurdi al-Khalwati
died: 1195
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمود بن محمد بن يزيد
  kunya:
    - أبو المواهب
  nisba:
    - الكوراني
    - الكردي
    - الخلوتي
sources:
  - work: kahhala
    at: 12/201
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/417
    for:
      - name
      - died
review:
  status: model-labelled
