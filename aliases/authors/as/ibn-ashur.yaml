id: ibn-ashur
name:
  ar: محمد الطاهر ابن عاشور
  en: Muhammad al-Tahir Ibn Ashur
  translit: Muḥammad al-Ṭāhir ibn ʻĀshūr
born: 1296
died: 1393
prominence: 4
school: maliki
tradition: sunni
fields:
  - exegete
  - jurist
regions:
  - ifriqiya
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
  lc: no97068948
  tdv: ibn-asur-muhammed-tahir--1973
note: Tunisian exegete and head of the Zaytuna, a theorist of the aims of the law.
sources:
  - work: tdv
    at: ibn-asur-muhammed-tahir--1973
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
