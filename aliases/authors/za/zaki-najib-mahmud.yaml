id: zaki-najib-mahmud
name:
  ar: زكي نجيب محمود
  en: Zaki Najib Mahmud
  translit: Zakī Najīb Maḥmūd
died: 1414
prominence: 3
regions:
  - egypt
ids:
  openiti: 1414ZakiNajibMahmud
review:
  status: model-labelled
