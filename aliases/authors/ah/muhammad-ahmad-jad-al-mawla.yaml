id: muhammad-ahmad-jad-al-mawla
name:
  ar: محمد أحمد جاد المولى
  en: Muhammad Ahmad Jad al-Mawla
born: 1300
died: 1363
prominence: 2
fields:
  - litterateur
regions:
  - egypt
sources:
  - work: kahhala
    at: 8/244
    for:
      - name
      - born
      - died
review:
  status: model-labelled
