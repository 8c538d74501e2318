id: abd-al-malik-ibn-ali-al-harawi
name:
  ar: عبد الملك بن علي الهروي
  en: Abd al-Malik ibn Ali al-Harawi
  translit: ʻAbd al-Malik ibn ʻAlī al-Harawī
died: 489
prominence: 1
fields:
  - philologist
aliases:
  full:
    - عبد الملك بن علي
sources:
  - work: kahhala
    at: 6/186
    for:
      - name
      - died
  - work: hadiyya
    at: 1/626
    for:
      - name
      - died
review:
  status: model-labelled
