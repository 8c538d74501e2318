id: ali-ibn-qasim-hanash
name:
  ar: علي بن قاسم حنش
  en: Ali ibn Qasim Hanash
born: 1143
died: 1219
prominence: 1
tradition: zaydi
fields:
  - historian
regions:
  - yemen
aliases:
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 7/168
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/772
    for:
      - name
      - died
review:
  status: model-labelled
