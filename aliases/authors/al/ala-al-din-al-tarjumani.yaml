id: ala-al-din-al-tarjumani
name:
  ar: علاء الدين الترجماني
  en: Ala al-Din al-Tarjumani
  translit: ʻAlāʼ al-Dīn al-Tarjumānī
died: 645
prominence: 1
school: hanafi
fields:
  - jurist
sources:
  - work: kahhala
    at: 9/126
    for:
      - name
      - died
  - work: kahhala
    at: 11/316
    for:
      - name
      - died
  - work: hadiyya
    at: 1/560
    for:
      - name
      - died
  - work: fihrist
    at: person_f4761
    for:
      - name
review:
  status: model-labelled
