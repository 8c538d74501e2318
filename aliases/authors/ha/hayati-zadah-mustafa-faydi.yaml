id: hayati-zadah-mustafa-faydi
name:
  ar: حياتي زاده مصطفى فيضي
  en: Hayati Zadah Mustafa Faydi
  translit: Ḥayātī Zādah Muṣṭafá Fayḍī
died: 1103
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  regional:
    - Hayâtîzâde Mustafa Feyzî
ids:
  tdv: hayatizade-mustafa-feyzi
sources:
  - work: tdv
    at: hayatizade-mustafa-feyzi
    for:
      - name
      - died
review:
  status: model-labelled
