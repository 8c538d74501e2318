id: yusuf-al-maqassari
name:
  ar: يوسف المقاسري
  en: Yusuf al-Maqassari
died: about 1110
prominence: 2
regions:
  - southeast-asia
aliases:
  regional:
    - Syekh Yusuf Makassar
ids:
  tdv: yusuf-el-makassari
sources:
  - work: tdv
    at: yusuf-el-makassari
    for:
      - name
review:
  status: model-labelled
