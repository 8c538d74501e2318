id: jamal-al-din-al-qasimi
name:
  ar: جمال الدين القاسمي
  en: Jamal al-Din al-Qasimi
died: 1332
prominence: 3
aliases:
  known-as:
    - القاسمي
  full:
    - محمد جمال الدين بن محمد سعيد بن قاسم
  laqab:
    - جمال الدين
  nisba:
    - القاسمي
    - الدمشقي
ids:
  shamela: 478
  openiti: 1332IbnMuhammadJamalDinQasimi
  wikidata: Q4308814
review:
  status: model-labelled
