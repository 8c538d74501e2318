id: suhar-al-abdi
name:
  ar: صحار العبدي
  en: Suhar al-Abdi
  translit: Ṣuḥār al-ʻAbdī
prominence: 1
regions:
  - iraq
aliases:
  full:
    - صحار بن العباس
ids:
  tdv: suhar-b-abbas
sources:
  - work: kahhala
    at: 5/17
    for:
      - name
    says:
      died: alive before 60
  - work: hadiyya
    at: 1/426
    for:
      - name
    says:
      died: 60
  - work: tdv
    at: suhar-b-abbas
    for:
      - name
review:
  status: model-labelled
