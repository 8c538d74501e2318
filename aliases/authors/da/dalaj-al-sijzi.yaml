id: dalaj-al-sijzi
name:
  ar: دعلج السجزي
  en: Da'laj al-Sijzi
died: 351
prominence: 2
aliases:
  full:
    - دعلج بن أحمد بن دعلج بن عبد الرحمن
  kunya:
    - أبو محمد
  nisba:
    - السجزي
    - السجستاني
ids:
  shamela: 365
  openiti: 0351IbnAhmadSijzi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
