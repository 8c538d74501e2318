id: zaki-najib-mahmud
name:
  ar: زكي نجيب محمود
  en: Zaki Najib Mahmud
  translit: Zakī Najīb Maḥmūd
born: 1323
died: 1414
prominence: 3
fields:
  - philosopher
regions:
  - egypt
ids:
  openiti: 1414ZakiNajibMahmud
  tdv: zeki-necib-mahmud
sources:
  - work: takmila
    at: "195"
    for:
      - name
      - born
      - died
  - work: tdv
    at: zeki-necib-mahmud
    for:
      - name
review:
  status: model-labelled
