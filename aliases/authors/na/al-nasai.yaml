id: al-nasai
name:
  ar: النسائي
  en: al-Nasa'i
  translit: al-Nasāʼī
born: 215
died: 303
prominence: 5
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
  - khurasan
teachers:
  - ishaq-ibn-rahawayh
aliases:
  full:
    - أحمد بن شعيب بن علي بن سنان
  kunya:
    - أبو عبد الرحمن
  nisba:
    - النسائي
    - الخراساني
ids:
  shamela: 49
  openiti: 0303Nasai
  wikidata: Q293535
  tdv: nesai
note: Traditionist from Nasa who settled in Egypt; his Sunan is one of the Six Books.
sources:
  - work: kahhala
    at: 1/244
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/56
    for:
      - name
      - died
    says:
      born: 214
  - work: taqrib
    at: "47"
    for:
      - name
  - work: tdv
    at: nesai
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
