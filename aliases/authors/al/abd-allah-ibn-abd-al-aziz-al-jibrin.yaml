id: abd-allah-ibn-abd-al-aziz-al-jibrin
name:
  ar: عبد الله بن عبد العزيز الجبرين
  en: Abd Allah ibn Abd al-Aziz al-Jibrin
died: 1438
prominence: 1
ids:
  shamela: 1650
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
