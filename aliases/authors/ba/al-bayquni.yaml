id: al-bayquni
name:
  ar: البيقوني
  en: al-Bayquni
  translit: al-Bayqūnī
died: about 1080
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عمر بن محمد بن فتوح
    - طه بن محمد بن فتوح
  nisba:
    - البيقوني
    - الدمشقي
    - الشافعي
ids:
  shamela: 443
  openiti: 1080IbnMuhammadBayquniDimashqi
  wikidata: Q16118801
sources:
  - work: kahhala
    at: 5/44
    for:
      - name
    says:
      died: alive before 1080
  - work: zirikli
    at: البيقوني
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
