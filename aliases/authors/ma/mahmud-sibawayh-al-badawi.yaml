id: mahmud-sibawayh-al-badawi
name:
  ar: محمود سيبويه البدوي
  en: Mahmud Sibawayh al-Badawi
died: 1415
prominence: 1
ids:
  shamela: 790
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
