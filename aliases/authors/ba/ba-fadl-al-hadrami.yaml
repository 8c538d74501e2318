id: ba-fadl-al-hadrami
name:
  ar: بافضل الحضرمي
  en: Bafadl al-Hadrami
  translit: Bāfaḍl al-Ḥaḍramī
born: 850
died: 918
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - yemen
aliases:
  known-as:
    - بافضل
  full:
    - عبد الله بن عبد الرحمن بن أبي بكر
  nisba:
    - بافضل
    - الحضرمي
    - الشافعي
ids:
  shamela: 1677
  openiti: 0918BafadlHadrami
  wikidata: Q25454520
  viaf: "90069036"
sources:
  - work: kahhala
    at: 6/68
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
