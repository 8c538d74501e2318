id: abu-said-al-sijzi
name:
  ar: أبو سعيد السجزي
  en: Abu Sa'id al-Sijzi
  translit: Abū Saʻīd al-Sijzī
died: about 415
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد بن عبد الجليل
ids:
  tdv: siczi-ebu-said
sources:
  - work: tdv
    at: siczi-ebu-said
    for:
      - name
review:
  status: model-labelled
