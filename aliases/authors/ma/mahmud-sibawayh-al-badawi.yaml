id: mahmud-sibawayh-al-badawi
name:
  ar: محمود سيبويه البدوي
  en: Mahmud Sibawayh al-Badawi
born: 1349
died: 1415
prominence: 1
ids:
  shamela: 790
sources:
  - work: takmila
    at: "574"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
