id: abd-al-latif-bhitai
name:
  ar: عبد اللطيف بهتائي
  en: Abd al-Latif Bhita'i
  translit: ʻAbd al-Laṭīf Bhitāʼī
died: 1165
prominence: 3
fields:
  - poet
  - sufi
regions:
  - south-asia
aliases:
  regional:
    - Shah Abdul Latif Bhittai
ids:
  tdv: abdullatif-i-bihitai
sources:
  - work: tdv
    at: abdullatif-i-bihitai
    for:
      - died
review:
  status: model-labelled
