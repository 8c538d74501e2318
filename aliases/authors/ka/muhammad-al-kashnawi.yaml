id: muhammad-al-kashnawi
name:
  ar: محمد الكشناوي
  en: Muhammad al-Kashnawi
  translit: Muḥammad al-Kashnāwī
died: 1154
prominence: 2
school: maliki
regions:
  - west-africa
  - egypt
aliases:
  full:
    - محمد بن محمد
  nisba:
    - الفلاني
    - السوداني
sources:
  - work: kahhala
    at: 11/132
    for:
      - name
      - died
  - work: kahhala
    at: 11/258
    for:
      - name
      - died
  - work: hadiyya
    at: 2/325
    for:
      - name
      - died
  - work: fihrist
    at: person_314817482
    for:
      - name
review:
  status: model-labelled
