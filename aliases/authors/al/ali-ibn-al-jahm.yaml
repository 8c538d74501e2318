id: ali-ibn-al-jahm
name:
  ar: علي بن الجهم
  en: Ali ibn al-Jahm
died: 249
prominence: 2
regions:
  - iraq
review:
  status: model-labelled
