id: ibn-hisham-al-ansari
name:
  ar: ابن هشام الأنصاري
  en: Ibn Hisham al-Ansari
died: 761
prominence: 4
aliases:
  known-as:
    - ابن هشام
    - ابن هشام النحوي
  full:
    - عبد الله بن يوسف بن أحمد بن هشام
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
  nisba:
    - الأنصاري
    - المصري
    - النحوي
ids:
  shamela: 893
  openiti: 0761JamalDinIbnHisham
  wikidata: Q6538102
review:
  status: model-labelled
