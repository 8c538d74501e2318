id: abu-al-hasan-al-lakhmi
name:
  ar: أبو الحسن اللخمي
  en: Abu al-Hasan al-Lakhmi
  translit: Abū al-Ḥasan al-Lakhmī
died: 478
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  known-as:
    - اللخمي
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - اللخمي
    - الربعي
    - القيرواني
    - المالكي
ids:
  shamela: 2756
  openiti: 0478AbuHasanLakhmi
  wikidata: Q12200950
sources:
  - work: hadiyya
    at: 1/692
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
