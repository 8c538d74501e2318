id: jarir
name:
  ar: جرير
  en: Jarir
died: 110
prominence: 4
aliases:
  full:
    - جرير بن عطية بن الخطفى
  kunya:
    - أبو حزرة
  nisba:
    - اليربوعي
    - التميمي
ids:
  shamela: 2959
  openiti: 0110JarirShacir
  wikidata: Q912031
review:
  status: model-labelled
