id: yusuf-khulayf
name:
  ar: يوسف خليف
  en: Yusuf Khulayf
born: 1341
died: 1415
prominence: 2
regions:
  - egypt
ids:
  shamela: 2059
sources:
  - work: takmila
    at: "642"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
