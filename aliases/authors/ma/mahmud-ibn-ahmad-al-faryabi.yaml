id: mahmud-ibn-ahmad-al-faryabi
name:
  ar: محمود بن أحمد الفاريابي
  en: Mahmud ibn Ahmad al-Faryabi
  translit: Maḥmūd ibn Aḥmad al-Fāryābī
died: 607 or 609
prominence: 1
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - محمود بن أحمد
  laqab:
    - عماد الدين
sources:
  - work: kahhala
    at: 12/145
    for:
      - name
    says:
      died: 607
  - work: hadiyya
    at: 2/404
    for:
      - name
    says:
      died: 609
  - work: fihrist
    at: person_310508396
    for:
      - name
review:
  status: model-labelled
