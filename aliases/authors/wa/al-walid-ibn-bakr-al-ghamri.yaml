id: al-walid-ibn-bakr-al-ghamri
name:
  ar: الوليد بن بكر الغمري
  en: al-Walid ibn Bakr al-Ghamri
  translit: al-Walīd ibn Bakr al-Ghamrī
died: 392
prominence: 1
school: maliki
fields:
  - traditionist
aliases:
  full:
    - الوليد بن بكر بن مخلد
  kunya:
    - أبو العباس
  nisba:
    - السرقسطي
sources:
  - work: kahhala
    at: 13/170
    for:
      - name
      - died
  - work: hadiyya
    at: 2/500
    for:
      - name
      - died
review:
  status: model-labelled
