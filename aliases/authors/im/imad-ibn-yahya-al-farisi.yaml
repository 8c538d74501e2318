id: imad-ibn-yahya-al-farisi
name:
  ar: عماد بن يحيى الفارسي
  en: Imad ibn Yahya al-Farisi
died: about 900
prominence: 1
fields:
  - logician
sources:
  - work: fihrist
    at: person_73736345
    for:
      - name
review:
  status: model-labelled
