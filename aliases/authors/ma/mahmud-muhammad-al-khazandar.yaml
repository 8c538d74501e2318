id: mahmud-muhammad-al-khazandar
name:
  ar: محمود محمد الخزندار
  en: Mahmud Muhammad al-Khazandar
died: 1422
prominence: 1
ids:
  shamela: 2713
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
