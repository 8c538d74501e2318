id: yusuf-khulayf
name:
  ar: يوسف خليف
  en: Yusuf Khulayf
died: 1415
prominence: 2
regions:
  - egypt
ids:
  shamela: 2059
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
