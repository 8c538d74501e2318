id: ali-al-hamad-al-salihi
name:
  ar: علي الحمد الصالحي
  en: Ali al-Hamad al-Salihi
born: 1333
died: 1415
prominence: 1
ids:
  shamela: 2752
sources:
  - work: takmila
    at: "381"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
