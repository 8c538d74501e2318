id: hayati-zadah-khalil-sharaf
name:
  ar: حياتي زاده خليل شرف
  en: Hayati Zadah Khalil Sharaf
  translit: Ḥayātī Zādah Khalīl Sharaf
died: 1267
prominence: 1
regions:
  - anatolia
aliases:
  full:
    - خليل بن أحمد
  regional:
    - Hayâtîzâde Şeref Halil
ids:
  tdv: hayatizade-seyyid-seref-halil
sources:
  - work: tdv
    at: hayatizade-seyyid-seref-halil
    for:
      - name
      - died
review:
  status: model-labelled
