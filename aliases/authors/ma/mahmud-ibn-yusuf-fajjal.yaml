id: mahmud-ibn-yusuf-fajjal
name:
  ar: محمود بن يوسف فجال
  en: Mahmud ibn Yusuf Fajjal
died: 1437
prominence: 1
ids:
  shamela: 1956
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
