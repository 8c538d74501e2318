id: murtada-al-zabidi
name:
  ar: مرتضى الزبيدي
  en: Murtada al-Zabidi
died: 1205
prominence: 4
aliases:
  known-as:
    - الزبيدي
  full:
    - محمد بن محمد بن عبد الرزاق
  kunya:
    - أبو الفيض
  laqab:
    - مرتضى
  nisba:
    - الزبيدي
    - الحسيني
    - البلكرامي
    - الحنفي
ids:
  shamela: 906
  openiti: 1205MurtadaZabidi
  wikidata: Q4120098
review:
  status: model-labelled
