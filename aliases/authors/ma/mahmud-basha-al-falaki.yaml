id: mahmud-basha-al-falaki
name:
  ar: محمود باشا الفلكي
  en: Mahmud Basha al-Falaki
  translit: Maḥmūd Bāshā al-Falakī
born: 1230
died: 1302
prominence: 2
fields:
  - astronomer
  - geographer
regions:
  - egypt
ids:
  tdv: mahmud-pasa-el-feleki
sources:
  - work: kahhala
    at: 12/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/419
    for:
      - name
    says:
      died: 1303
  - work: tdv
    at: mahmud-pasa-el-feleki
    for:
      - name
      - died
review:
  status: model-labelled
