id: abu-al-qasim-al-shatibi
name:
  ar: القاسم بن فيره الشاطبي
  en: al-Qasim ibn Firruh al-Shatibi
died: 590
prominence: 4
aliases:
  known-as:
    - الشاطبي
    - الشاطبي المقرئ
    - صاحب الشاطبية
  full:
    - القاسم بن فيره بن خلف
  kunya:
    - أبو القاسم
    - أبو محمد
  nisba:
    - الشاطبي
    - الرعيني
    - الأندلسي
ids:
  shamela: 1062
  openiti: 0590IbnFirruhShatibi
  wikidata: Q12182523
review:
  status: model-labelled
