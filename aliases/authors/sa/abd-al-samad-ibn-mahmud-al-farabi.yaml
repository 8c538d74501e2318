id: abd-al-samad-ibn-mahmud-al-farabi
name:
  ar: عبد الصمد بن محمود الفارابي
  en: Abd al-Samad ibn Mahmud al-Farabi
died: after 707
prominence: 1
fields:
  - theologian
aliases:
  full:
    - عبد الصمد بن محمود
  laqab:
    - ظهير الدين
  nisba:
    - الفارابي
sources:
  - work: kahhala
    at: 5/237
    for:
      - name
    says:
      died: alive in 707
  - work: hadiyya
    at: 1/574
    for:
      - name
      - died
review:
  status: model-labelled
