id: al-bayhaqi
name:
  ar: البيهقي
  en: al-Bayhaqi
  translit: al-Bayhaqī
born: 384
died: 458
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - traditionist
  - jurist
regions:
  - khurasan
teachers:
  - al-hakim-al-naysaburi
  - ibn-furak
  - abu-abd-al-rahman-al-sulami
aliases:
  full:
    - أحمد بن الحسين بن علي بن موسى
  kunya:
    - أبو بكر
  nisba:
    - البيهقي
    - الخسروجردي
    - الخراساني
    - الشافعي
ids:
  shamela: 74
  openiti: 0458Bayhaqi
  wikidata: Q293663
  tdv: beyhaki-ahmed-b-huseyin
note: Abu Bakr, Shafi'i traditionist of Khurasan, not the Persian historian Abu al-Fadl al-Bayhaqi.
sources:
  - work: kahhala
    at: 1/206
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/78
    for:
      - name
      - school
  - work: tdv
    at: beyhaki-ahmed-b-huseyin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
