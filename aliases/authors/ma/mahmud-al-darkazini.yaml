id: mahmud-al-darkazini
name:
  ar: محمود الدركزيني
  en: Mahmud al-Darkazini
died: 743
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - iran
aliases:
  full:
    - محمود بن محمد بن محمد بن محمود
  laqab:
    - شرف الدين
  nisba:
    - القرشي
    - الطالبي
    - الدركزيني
sources:
  - work: kahhala
    at: 12/199
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/408
    for:
      - name
      - died
      - school
review:
  status: model-labelled
