id: ibn-arafa
name:
  ar: ابن عرفة
  en: Ibn Arafa
  translit: Ibn ʻArafah
born: 716
died: 803
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن محمد بن عرفة
  kunya:
    - أبو عبد الله
  nisba:
    - الورغمي
    - التونسي
    - المالكي
ids:
  shamela: 120
  openiti: 0803IbnCarafaWarghami
  wikidata: Q3147436
  tdv: ibn-arafe
note: Maliki jurist of Tunis, not the early traditionist al-Hasan ibn Arafa.
sources:
  - work: kahhala
    at: 11/285
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/177
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-arafe
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
