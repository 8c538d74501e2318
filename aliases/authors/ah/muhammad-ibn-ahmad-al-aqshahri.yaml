id: muhammad-ibn-ahmad-al-aqshahri
name:
  ar: محمد بن أحمد الآقشهري
  en: Muhammad ibn Ahmad al-Aqshahri
born: 665
died: 731 or 739
prominence: 1
fields:
  - historian
  - traveller
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد بن أمين بن معاذ بن إبراهيم
sources:
  - work: kahhala
    at: 8/235
    for:
      - name
      - born
    says:
      died: 731
review:
  status: model-labelled
