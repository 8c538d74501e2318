id: joseph-vendryes
name:
  ar: جوزيف فندريس
  en: Joseph Vendryes
died: 1380
prominence: 1
regions:
  - europe
aliases:
  known-as:
    - فندريس
  exonym:
    - Joseph Vendryes
ids:
  shamela: 1455
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
