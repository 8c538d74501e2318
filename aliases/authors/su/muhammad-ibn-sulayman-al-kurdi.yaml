id: muhammad-ibn-sulayman-al-kurdi
name:
  ar: محمد بن سليمان الكردي
  en: Muhammad ibn Sulayman al-Kurdi
  translit: Muḥammad ibn Sulaymān al-Kurdī
died: 1194
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن سليمان
  nisba:
    - المدني
ids:
  tdv: kurdi-muhammed-b-suleyman
sources:
  - work: kahhala
    at: 10/54
    for:
      - name
      - died
  - work: hadiyya
    at: 2/342
    for:
      - name
      - died
  - work: tdv
    at: kurdi-muhammed-b-suleyman
    for:
      - name
      - died
review:
  status: model-labelled
