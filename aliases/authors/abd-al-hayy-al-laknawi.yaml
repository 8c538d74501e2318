id: abd-al-hayy-al-laknawi
name:
  ar: عبد الحي اللكنوي
  en: Abd al-Hayy al-Laknawi
died: 1304
prominence: 3
aliases:
  known-as:
    - اللكنوي
    - أبو الحسنات اللكنوي
    - عبد الحي الفرنكي محلي
  full:
    - محمد عبد الحي بن محمد عبد الحليم
  kunya:
    - أبو الحسنات
  nisba:
    - اللكنوي
    - اللكهنوي
    - الأنصاري
    - الهندي
    - الحنفي
  regional:
    - Abdul Hayy Lucknowi
ids:
  shamela: 1176
  openiti: 1304CabdHayyLaknawi
  wikidata: Q11903804
review:
  status: model-labelled
