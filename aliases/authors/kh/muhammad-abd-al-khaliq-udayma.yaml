id: muhammad-abd-al-khaliq-udayma
name:
  ar: محمد عبد الخالق عضيمة
  en: Muhammad Abd al-Khaliq Udayma
born: 1328
died: 1404
prominence: 2
regions:
  - egypt
ids:
  shamela: 1982
sources:
  - work: takmila
    at: "509"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
