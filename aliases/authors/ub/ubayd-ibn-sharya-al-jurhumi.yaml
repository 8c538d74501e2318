id: ubayd-ibn-sharya-al-jurhumi
name:
  ar: عبيد بن شرية الجرهمي
  en: Ubayd ibn Sharya al-Jurhumi
  translit: ʻUbayd ibn Sharyah al-Jurhumī
died: about 67
prominence: 2
fields:
  - historian
aliases:
  full:
    - عبيد بن شرية
sources:
  - work: kahhala
    at: 6/234
    for:
      - name
    says:
      died: 67
  - work: hadiyya
    at: 1/645
    for:
      - name
review:
  status: model-labelled
