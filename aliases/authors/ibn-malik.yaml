id: ibn-malik
name:
  ar: ابن مالك
  en: Ibn Malik
died: 672
prominence: 4
aliases:
  known-as:
    - ابن مالك النحوي
    - صاحب الألفية
  full:
    - محمد بن عبد الله بن مالك
  kunya:
    - أبو عبد الله
  laqab:
    - جمال الدين
  nisba:
    - الطائي
    - الجياني
    - الأندلسي
ids:
  shamela: 1245
  openiti: 0672IbnMalik
  wikidata: Q716704
review:
  status: model-labelled
