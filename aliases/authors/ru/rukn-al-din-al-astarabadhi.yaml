id: rukn-al-din-al-astarabadhi
name:
  ar: ركن الدين الأستراباذي
  en: Rukn al-Din al-Astarabadhi
born: 645
died: 715
prominence: 2
aliases:
  full:
    - حسن بن محمد بن شرف شاه
  nisba:
    - الحسيني
    - الأستراباذي
ids:
  shamela: 1321
  openiti: 0715RuknDinAstarabadhi
  viaf: "61887119"
sources:
  - work: kahhala
    at: 3/283
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الأستراباذي، ركن الدين
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
