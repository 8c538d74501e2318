id: abd-al-aziz-al-thaalibi
name:
  ar: عبد العزيز الثعالبي
  en: Abd al-Aziz al-Tha'alibi
  translit: ʻAbd al-ʻAzīz al-Thaʻālibī
died: 1363
prominence: 2
fields:
  - statesman
regions:
  - ifriqiya
aliases:
  full:
    - عبد العزيز بن إبراهيم بن عبد الرحمن
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 5/240
    for:
      - name
      - died
review:
  status: model-labelled
