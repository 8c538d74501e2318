id: al-tirmidhi
name:
  ar: الترمذي
  en: al-Tirmidhi
  translit: al-Tirmidhī
born: about 209
died: 279
prominence: 5
tradition: sunni
fields:
  - traditionist
regions:
  - central-asia
teachers:
  - al-bukhari
  - al-darimi
  - ishaq-ibn-rahawayh
aliases:
  known-as:
    - أبو عيسى الترمذي
  full:
    - محمد بن عيسى بن سورة بن موسى بن الضحاك
  kunya:
    - أبو عيسى
  nisba:
    - الترمذي
    - السلمي
    - البوغي
ids:
  shamela: 217
  openiti: 0279Tirmidhi
  wikidata: Q293578
  viaf: "113733357"
  tdv: tirmizi
note: Abu Isa, traditionist of Tirmidh whose Jami is one of the Six Books.
sources:
  - work: kahhala
    at: 11/104
    for:
      - name
      - died
    says:
      born: 210
  - work: hadiyya
    at: 2/19
    for:
      - name
      - died
  - work: taqrib
    at: "6206"
    for:
      - name
      - died
  - work: tdv
    at: tirmizi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
