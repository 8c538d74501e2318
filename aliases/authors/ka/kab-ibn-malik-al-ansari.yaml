id: kab-ibn-malik-al-ansari
name:
  ar: كعب بن مالك الأنصاري
  en: Ka'b ibn Malik al-Ansari
died: about 50
prominence: 2
fields:
  - poet
regions:
  - hijaz
aliases:
  known-as:
    - كعب بن مالك
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: kab-b-malik
sources:
  - work: tdv
    at: kab-b-malik
    for:
      - name
review:
  status: model-labelled
