id: ahmad-baba-al-tinbukti
name:
  ar: أحمد بابا التنبكتي
  en: Ahmad Baba al-Tinbukti
died: 1036
prominence: 3
aliases:
  known-as:
    - أحمد بابا
    - التنبكتي
  full:
    - أحمد بابا بن أحمد بن أحمد بن عمر
  kunya:
    - أبو العباس
  nisba:
    - التنبكتي
    - التكروري
    - السوداني
    - المالكي
  exonym:
    - Ahmad Baba of Timbuktu
ids:
  shamela: 2783
  openiti: 1036AhmadBaba
  wikidata: Q2827500
review:
  status: model-labelled
