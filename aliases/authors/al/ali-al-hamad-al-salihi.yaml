id: ali-al-hamad-al-salihi
name:
  ar: علي الحمد الصالحي
  en: Ali al-Hamad al-Salihi
died: 1415
prominence: 1
ids:
  shamela: 2752
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
