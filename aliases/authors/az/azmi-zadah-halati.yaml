id: azmi-zadah-halati
name:
  ar: عزمي زاده حالتي
  en: Azmi Zadah Halati
  translit: ʻAzmī Zādah Ḥālatī
died: 1040
prominence: 2
school: hanafi
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - مصطفى
  regional:
    - Azmîzâde Mustafa Hâletî
ids:
  tdv: azmizade-mustafa-haleti
sources:
  - work: tdv
    at: azmizade-mustafa-haleti
    for:
      - name
      - died
review:
  status: model-labelled
