id: said-ibn-amr-al-bardhai
name:
  ar: سعيد بن عمرو البرذعي
  en: Sa'id ibn Amr al-Bardha'i
died: 292
prominence: 2
teachers:
  - abu-zura-al-razi
aliases:
  full:
    - سعيد بن عمرو بن عمار
  kunya:
    - أبو عثمان
  nisba:
    - البرذعي
    - الأزدي
ids:
  shamela: 174
  tdv: berzai
sources:
  - work: kahhala
    at: 4/228
    for:
      - died
  - work: tdv
    at: berzai
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
