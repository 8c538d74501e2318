id: ishaq-ibn-al-husayn-al-munajjim
name:
  ar: إسحاق بن الحسين المنجم
  en: Ishaq ibn al-Husayn al-Munajjim
died: 4th century
prominence: 1
aliases:
  full:
    - إسحاق بن الحسين
ids:
  shamela: 1935
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
