id: baha-al-din-al-irbili
name:
  ar: بهاء الدين الإربلي
  en: Baha al-Din al-Irbili
died: 692
prominence: 2
tradition: twelver
regions:
  - iraq
aliases:
  known-as:
    - علي بن عيسى الإربلي
  full:
    - علي بن عيسى بن أبي الفتح
  kunya:
    - أبو الحسن
  laqab:
    - بهاء الدين
  nisba:
    - الإربلي
ids:
  shamela: 859
  openiti: 0692IbnCisaBahaDinIrbili
sources:
  - work: kahhala
    at: 7/163
    for:
      - name
    says:
      died: alive in 687
  - work: hadiyya
    at: 1/714
    for:
      - name
      - died
  - work: zirikli
    at: بهاء الدين الإربلي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
