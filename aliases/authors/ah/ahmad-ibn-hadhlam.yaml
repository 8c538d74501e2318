id: ahmad-ibn-hadhlam
name:
  ar: أحمد بن حذلم
  en: Ahmad ibn Hadhlam
died: 347
prominence: 1
regions:
  - syria
aliases:
  known-as:
    - ابن حذلم
  full:
    - أحمد بن سليمان بن أيوب بن داود بن عبد الله بن حذلم
  kunya:
    - أبو الحسن
  nisba:
    - الأسدي
    - الدمشقي
ids:
  shamela: 531
  openiti: 0347IbnHazlam
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
