id: ibn-al-humam
name:
  ar: الكمال بن الهمام
  en: al-Kamal ibn al-Humam
died: 861
prominence: 4
aliases:
  known-as:
    - ابن الهمام
  full:
    - محمد بن عبد الواحد بن عبد الحميد
  laqab:
    - كمال الدين
  nisba:
    - السيواسي
    - الإسكندري
    - الحنفي
ids:
  shamela: 562
  openiti: 0861IbnHumam
  wikidata: Q20384774
review:
  status: model-labelled
