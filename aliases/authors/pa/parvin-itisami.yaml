id: parvin-itisami
name:
  ar: بروين اعتصامي
  en: Parvin I'tisami
  translit: Parvīn Iʻtiṣāmī
died: 1360
prominence: 3
regions:
  - iran
aliases:
  regional:
    - Parvin Etesami
review:
  status: model-labelled
