id: ibn-manzur
name:
  ar: ابن منظور
  en: Ibn Manzur
died: 711
prominence: 4
aliases:
  full:
    - محمد بن مكرم بن علي
  kunya:
    - أبو الفضل
  laqab:
    - جمال الدين
  nisba:
    - الأنصاري
    - الرويفعي
    - الإفريقي
    - المصري
ids:
  shamela: 700
  openiti: 0711IbnManzurIfriqi
  wikidata: Q1397028
review:
  status: model-labelled
