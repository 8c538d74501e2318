id: al-amir-al-kabir
name:
  ar: محمد الأمير الكبير
  en: Muhammad al-Amir al-Kabir
died: 1232
prominence: 2
school: maliki
aliases:
  known-as:
    - الأمير الكبير
    - الأمير المالكي
  full:
    - محمد بن محمد بن أحمد بن عبد القادر
  laqab:
    - الأمير
  nisba:
    - السنباوي
    - الأزهري
    - المالكي
ids:
  shamela:
    - 2902
    - 1675
  openiti: 1232MuhammadSanbawiAmir
  lc: n88242413
  tdv: el-emirul-kebir-es-sunbavi
sources:
  - work: kahhala
    at: 11/183
    for:
      - school
  - work: hadiyya
    at: 2/358
    for:
      - name
      - died
      - school
  - work: tdv
    at: el-emirul-kebir-es-sunbavi
    for:
      - died
  - work: shamela
    for:
      - died
disagreements:
  - about: died
    shamela: 1675
    reason: The catalogue lists him twice; he died in 1232, as its other row says.
review:
  status: model-labelled
