id: abd-al-wahhab-al-burayhi
name:
  ar: عبد الوهاب البريهي
  en: Abd al-Wahhab al-Burayhi
died: 904
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عبد الوهاب بن عبد الرحمن
  nisba:
    - السكسكي
ids:
  shamela: 1728
  openiti: 0904Burayhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
