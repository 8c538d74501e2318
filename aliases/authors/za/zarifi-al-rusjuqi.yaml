id: zarifi-al-rusjuqi
name:
  ar: ظريفي الروسجقي
  en: Zarifi al-Rusjuqi
  translit: Ẓarīfī al-Rūsjuqī
died: 1210
prominence: 1
fields:
  - poet
  - sufi
regions:
  - europe
aliases:
  ism:
    - عمر
  regional:
    - Rusçuklu Zarîfî
ids:
  tdv: zarifi-ruscuklu
sources:
  - work: hadiyya
    at: 1/800
    for:
      - name
      - died
  - work: tdv
    at: zarifi-ruscuklu
    for:
      - name
      - died
review:
  status: model-labelled
