id: ahmad-ibn-abd-al-aziz-al-hilali
name:
  ar: أحمد بن عبد العزيز الهلالي
  en: Ahmad ibn Abd al-Aziz al-Hilali
  translit: Aḥmad ibn ʻAbd al-ʻAzīz al-Hilālī
born: 1113
died: 1175
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - أحمد بن عبد العزيز بن رشيد
  kunya:
    - أبو العباس
  nisba:
    - السجلماسي
ids:
  tdv: hilali
sources:
  - work: kahhala
    at: 1/275
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/176
    for:
      - name
      - died
  - work: tdv
    at: hilali
    for:
      - name
      - born
      - died
review:
  status: model-labelled
