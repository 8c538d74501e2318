id: al-fadl-ibn-dukayn
name:
  ar: الفضل بن دكين
  en: al-Fadl ibn Dukayn
born: 130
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
  - work: kahhala
    at: 8/67
    for:
      - name
      - died
  - work: hadiyya
    at: 1/818
    for:
      - name
      - died
  - work: zirikli
    at: ابن دكين
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "5401"
    for:
      - name
  - work: tdv
    at: ebu-nuaym-fazl-b-dukeyn
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
