id: sharaf-al-din-al-khalili
name:
  ar: شرف الدين الخليلي
  en: Sharaf al-Din al-Khalili
  translit: Sharaf al-Dīn al-Khalīlī
died: about 805
prominence: 1
fields:
  - astronomer
regions:
  - syria
aliases:
  full:
    - موسى بن محمد بن عثمان
  kunya:
    - أبو عمران
sources:
  - work: kahhala
    at: 13/46
    for:
      - name
    says:
      died: 805
  - work: hadiyya
    at: 2/480
    for:
      - name
      - died
  - work: fihrist
    at: person_f1877
    for:
      - name
review:
  status: model-labelled
