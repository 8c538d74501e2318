id: abu-amr-al-tarasusi
name:
  ar: أبو عمرو الطرسوسي
  en: Abu Amr al-Tarasusi
  translit: Abū ʻAmr al-Ṭarasūsī
died: 401
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - عثمان بن عبد الله بن إبراهيم
sources:
  - work: kahhala
    at: 6/258
    for:
      - name
      - died
  - work: hadiyya
    at: 1/653
    for:
      - name
      - died
review:
  status: model-labelled
