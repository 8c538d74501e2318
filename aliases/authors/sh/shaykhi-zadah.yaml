id: shaykhi-zadah
name:
  ar: شيخي زاده
  en: Shaykhi Zadah
died: 1078
prominence: 2
school: hanafi
aliases:
  known-as:
    - داماد أفندي
  full:
    - عبد الرحمن بن محمد بن سليمان
  nisba:
    - الكليبولي
    - الحنفي
ids:
  shamela: 566
  openiti: 1078ShaykhiZadahDamadAfandi
sources:
  - work: kahhala
    at: 5/175
    for:
      - name
      - died
  - work: hadiyya
    at: 1/549
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
