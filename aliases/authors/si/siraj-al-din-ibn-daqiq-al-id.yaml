id: siraj-al-din-ibn-daqiq-al-id
name:
  ar: سراج الدين ابن دقيق العيد
  en: Siraj al-Din Ibn Daqiq al-Id
  translit: Sirāj al-Dīn Ibn Daqīq al-ʻĪd
born: 641
died: 685
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - موسى بن علي بن وهب
  nisba:
    - القشيري
    - القوصي
sources:
  - work: kahhala
    at: 13/43
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/479
    for:
      - name
      - born
      - died
review:
  status: model-labelled
