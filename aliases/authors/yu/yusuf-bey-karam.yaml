id: yusuf-bey-karam
name:
  ar: يوسف بك كرم
  en: Yusuf Bey Karam
born: 1238
died: 1306
prominence: 2
tradition: christian
fields:
  - statesman
regions:
  - syria
aliases:
  full:
    - يوسف بن بطرس بن يوسف
  nisba:
    - اللبناني
sources:
  - work: kahhala
    at: 13/281
    for:
      - name
      - born
      - died
review:
  status: model-labelled
