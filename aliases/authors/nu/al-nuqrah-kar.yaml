id: al-nuqrah-kar
name:
  ar: النقره كار
  en: al-Nuqrah Kar
  translit: al-Nuqrah Kār
died: 776
prominence: 2
fields:
  - grammarian
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  laqab:
    - جمال الدين
  nisba:
    - الحسيني
    - النيسابوري
ids:
  tdv: nukrekar
sources:
  - work: kahhala
    at: 6/108
    for:
      - name
      - died
  - work: hadiyya
    at: 1/467
    for:
      - name
      - died
  - work: tdv
    at: nukrekar
    for:
      - name
      - died
  - work: fihrist
    at: person_67881292
    for:
      - name
review:
  status: model-labelled
