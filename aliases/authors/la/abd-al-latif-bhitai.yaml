id: abd-al-latif-bhitai
name:
  ar: عبد اللطيف بهتائي
  en: Abd al-Latif Bhita'i
  translit: ʻAbd al-Laṭīf Bhitāʼī
died: 1165
prominence: 3
regions:
  - south-asia
aliases:
  regional:
    - Shah Abdul Latif Bhittai
ids:
  tdv: abdullatif-i-bihitai
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
