id: abu-bakr-ibn-al-khayyat
name:
  ar: أبو بكر ابن الخياط
  en: Abu Bakr Ibn al-Khayyat
  translit: Abū Bakr Ibn al-Khayyāṭ
died: 320
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  known-as:
    - ابن الخياط
  full:
    - محمد بن أحمد بن منصور
  nisba:
    - السمرقندي
sources:
  - work: kahhala
    at: 9/23
    for:
      - name
      - died
  - work: hadiyya
    at: 2/31
    for:
      - name
      - died
review:
  status: model-labelled
