id: mujjaa-ibn-al-zubayr
name:
  ar: مجاعة بن الزبير
  en: Mujja'a ibn al-Zubayr
died: 146
prominence: 1
regions:
  - iraq
aliases:
  kunya:
    - أبو عبيدة
  nisba:
    - العتكي
    - البصري
ids:
  shamela: 1884
  openiti: 0146MujacaIbnZubayr
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
