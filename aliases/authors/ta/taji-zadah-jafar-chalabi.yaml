id: taji-zadah-jafar-chalabi
name:
  ar: تاجي زاده جعفر چلبي
  en: Taji Zadah Ja'far Chalabi
  translit: Tājī Zādah Jaʻfar Chalabī
died: 921
prominence: 2
fields:
  - poet
  - statesman
regions:
  - anatolia
aliases:
  regional:
    - Tâcîzâde Câfer Çelebi
ids:
  tdv: tacizade-cafer-celebi
sources:
  - work: tdv
    at: tacizade-cafer-celebi
    for:
      - name
      - died
review:
  status: model-labelled
