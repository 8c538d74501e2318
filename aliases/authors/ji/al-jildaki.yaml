id: al-jildaki
name:
  ar: الجلدكي
  en: al-Jildaki
died: after 742
prominence: 2
regions:
  - egypt
aliases:
  full:
    - أيدمر بن علي بن أيدمر
  ism:
    - أيدمر
  laqab:
    - عز الدين
ids:
  viaf: "311788594"
sources:
  - work: kahhala
    at: 3/28
    for:
      - name
      - aliases
    says:
      died: 743
  - work: hadiyya
    at: 1/723
    for:
      - name
    says:
      died: 762
review:
  status: model-labelled
