id: parvin-itisami
name:
  ar: بروين اعتصامي
  en: Parvin I'tisami
  translit: Parvīn Iʻtiṣāmī
died: 1360
prominence: 3
fields:
  - poet
regions:
  - iran
aliases:
  regional:
    - Parvin Etesami
ids:
  tdv: pervin-i-itisami
sources:
  - work: tdv
    at: pervin-i-itisami
    for:
      - name
review:
  status: model-labelled
