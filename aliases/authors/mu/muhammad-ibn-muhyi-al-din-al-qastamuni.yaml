id: muhammad-ibn-muhyi-al-din-al-qastamuni
name:
  ar: محمد بن محيي الدين القسطموني
  en: Muhammad ibn Muhyi al-Din al-Qastamuni
died: 1113
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمد بن محيي الدين
  nisba:
    - القسطموني
    - القادري
sources:
  - work: kahhala
    at: 12/8
    for:
      - name
      - died
  - work: hadiyya
    at: 2/308
    for:
      - name
      - died
review:
  status: model-labelled
