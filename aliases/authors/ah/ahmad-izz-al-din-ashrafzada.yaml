id: ahmad-izz-al-din-ashrafzada
name:
  ar: أحمد عز الدين أشرف زاده
  en: Ahmad Izz al-Din Ashrafzada
died: 1152
prominence: 1
fields:
  - sufi
  - exegete
regions:
  - anatolia
aliases:
  full:
    - أحمد بن محمد
  laqab:
    - عز الدين
  nisba:
    - الإزنيقي
    - البرسوي
    - القادري
    - الرومي
sources:
  - work: kahhala
    at: 2/80
    for:
      - name
      - died
  - work: hadiyya
    at: 1/173
    for:
      - name
      - died
review:
  status: model-labelled
