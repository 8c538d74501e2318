id: al-fadl-ibn-dukayn
name:
  ar: الفضل بن دكين
  en: al-Fadl ibn Dukayn
died: 219
prominence: 2
regions:
  - iraq
teachers:
  - sufyan-al-thawri
aliases:
  known-as:
    - أبو نعيم الفضل بن دكين
    - ابن دكين
  full:
    - الفضل بن عمرو بن حماد بن زهير بن درهم
  kunya:
    - أبو نعيم
  nisba:
    - الملائي
    - التيمي
ids:
  shamela: 541
  openiti: 0219AbuNucaymIbnDukayn
  tdv: ebu-nuaym-fazl-b-dukeyn
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
