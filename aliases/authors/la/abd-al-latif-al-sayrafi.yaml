id: abd-al-latif-al-sayrafi
name:
  ar: عبد اللطيف الصيرفي
  en: Abd al-Latif al-Sayrafi
born: 1257
died: 1322
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  nisba:
    - الصيرفي
sources:
  - work: kahhala
    at: 6/10
    for:
      - name
      - born
      - died
review:
  status: model-labelled
