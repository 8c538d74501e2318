id: dalaj-al-sijzi
name:
  ar: دعلج السجزي
  en: Da'laj al-Sijzi
born: 260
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
  tdv: dalec-b-ahmed
sources:
  - work: kahhala
    at: 4/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/364
    for:
      - name
      - born
      - died
  - work: zirikli
    at: دعلج بن أحمد
    for:
      - name
      - died
  - work: tdv
    at: dalec-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
