id: jamal-al-din-al-fakihi
name:
  ar: جمال الدين الفاكهي
  en: Jamal al-Din al-Fakihi
born: 899
died: 972
prominence: 2
aliases:
  full:
    - عبد الله بن أحمد
  nisba:
    - الفاكهي
    - المكي
ids:
  shamela: 2889
  openiti: 0972IbnAhmadFakihi
sources:
  - work: kahhala
    at: 6/28
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/472
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
