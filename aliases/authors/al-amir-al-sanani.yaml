id: al-amir-al-sanani
name:
  ar: الأمير الصنعاني
  en: al-Amir al-San'ani
died: 1182
prominence: 4
aliases:
  known-as:
    - الصنعاني
    - ابن الأمير الصنعاني
  full:
    - محمد بن إسماعيل بن صلاح
  kunya:
    - أبو إبراهيم
  laqab:
    - عز الدين
    - الأمير
  nisba:
    - الصنعاني
    - الكحلاني
    - الحسني
ids:
  shamela: 141
  openiti: 1182IbnIsmacilSancani
  wikidata: Q12240084
review:
  status: model-labelled
