id: al-mahdi-sahib-al-mawahib
name:
  ar: المهدي صاحب المواهب
  en: al-Mahdi Sahib al-Mawahib
born: 1047
died: 1130
prominence: 2
tradition: zaydi
fields:
  - statesman
regions:
  - yemen
aliases:
  full:
    - محمد بن أحمد بن الحسن بن القاسم بن محمد
sources:
  - work: kahhala
    at: 8/251
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/314
    for:
      - name
      - born
      - died
review:
  status: model-labelled
