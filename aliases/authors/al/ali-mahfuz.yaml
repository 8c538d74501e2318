id: ali-mahfuz
name:
  ar: علي محفوظ
  en: Ali Mahfuz
died: 1361
prominence: 2
regions:
  - egypt
ids:
  shamela: 3166
sources:
  - work: kahhala
    at: 7/175
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
