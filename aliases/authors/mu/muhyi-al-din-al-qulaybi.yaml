id: muhyi-al-din-al-qulaybi
name:
  ar: محيي الدين القليبي
  en: Muhyi al-Din al-Qulaybi
born: 1318
died: 1374
prominence: 1
fields:
  - statesman
regions:
  - ifriqiya
sources:
  - work: kahhala
    at: 12/208
    for:
      - name
      - born
      - died
review:
  status: model-labelled
