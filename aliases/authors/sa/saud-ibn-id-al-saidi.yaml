id: saud-ibn-id-al-saidi
name:
  ar: سعود بن عيد الصاعدي
  en: Sa'ud ibn Id al-Sa'idi
died: 1439
prominence: 1
ids:
  shamela: 3142
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
