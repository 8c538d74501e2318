id: jamal-al-din-al-qasimi
name:
  ar: جمال الدين القاسمي
  en: Jamal al-Din al-Qasimi
  translit: Jamāl al-Dīn al-Qāsimī
born: 1283
died: 1332
prominence: 3
tradition: sunni
fields:
  - exegete
  - traditionist
regions:
  - syria
aliases:
  known-as:
    - القاسمي
  full:
    - محمد جمال الدين بن محمد سعيد بن قاسم
  laqab:
    - جمال الدين
  nisba:
    - القاسمي
    - الدمشقي
ids:
  shamela: 478
  openiti: 1332IbnMuhammadJamalDinQasimi
  wikidata: Q4308814
  viaf: "93607460"
  tdv: cemaleddin-el-kasimi
sources:
  - work: kahhala
    at: 3/157
    for:
      - name
      - born
      - died
  - work: zirikli
    at: جمال الدين القاسمي
    for:
      - name
      - born
      - died
  - work: tdv
    at: cemaleddin-el-kasimi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
