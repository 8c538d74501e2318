id: ibn-hajar-al-haytami
name:
  ar: ابن حجر الهيتمي
  en: Ibn Hajar al-Haytami
died: 974
prominence: 4
aliases:
  known-as:
    - الهيتمي
    - ابن حجر المكي
    - ابن حجر
  full:
    - أحمد بن محمد بن علي بن حجر
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الهيتمي
    - المكي
    - السعدي
    - الأنصاري
    - الشافعي
ids:
  shamela: 479
  openiti: 0974IbnHajarHaytami
review:
  status: model-labelled
