id: ibn-ashur
name:
  ar: محمد الطاهر ابن عاشور
  en: Muhammad al-Tahir Ibn Ashur
died: 1393
prominence: 4
aliases:
  known-as:
    - ابن عاشور
    - الطاهر بن عاشور
    - Ben Achour
  full:
    - محمد الطاهر بن محمد بن محمد الطاهر بن عاشور
  nisba:
    - التونسي
    - المالكي
ids:
  shamela: 77
  openiti: 1393MuhammadTahirIbnCashurTunisi
  wikidata: Q3318543
review:
  status: model-labelled
