id: zakariyya-al-ansari
name:
  ar: زكريا الأنصاري
  en: Zakariyya al-Ansari
died: 926
prominence: 4
aliases:
  known-as:
    - القاضي زكريا
    - شيخ الإسلام زكريا
  full:
    - زكريا بن محمد بن أحمد بن زكريا
  kunya:
    - أبو يحيى
  laqab:
    - زين الدين
  nisba:
    - الأنصاري
    - السنيكي
    - الشافعي
ids:
  shamela: 6
  openiti: 0926ZakariyyaAnsari
  wikidata: Q4117458
review:
  status: model-labelled
