id: ahmad-al-ujhuri-al-darir
name:
  ar: أحمد الأجهوري الضرير
  en: Ahmad al-Ujhuri al-Darir
born: 1237
died: 1293
prominence: 1
fields:
  - theologian
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد
  nisba:
    - الأجهوري
    - الأزهري
sources:
  - work: kahhala
    at: 1/144
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/189
    for:
      - name
    says:
      died: 1292
review:
  status: model-labelled
