id: ibn-al-mawwaq
name:
  ar: ابن المواق
  en: Ibn al-Mawwaq
died: 642
prominence: 1
regions:
  - morocco
teachers:
  - ibn-al-qattan-al-fasi
aliases:
  full:
    - محمد بن أبي بكر بن خلف
  kunya:
    - أبو عبد الله
  nisba:
    - المراكشي
ids:
  shamela: 2793
  openiti: 0642IbnMawaq
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
