id: muhammad-ibn-tughril-al-sayrafi
name:
  ar: محمد بن طغريل الصيرفي
  en: Muhammad ibn Tughril al-Sayrafi
born: 693
died: 737
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  laqab:
    - ناصر الدين
sources:
  - work: kahhala
    at: 10/104
    for:
      - name
      - born
      - died
review:
  status: model-labelled
