id: mufdi-zakariyya
name:
  ar: مفدي زكريا
  en: Mufdi Zakariyya
  translit: Mufdī Zakarīyā
born: 1326
died: 1397
prominence: 3
fields:
  - poet
regions:
  - maghrib
sources:
  - work: takmila
    at: "588"
    for:
      - name
      - born
      - died
review:
  status: model-labelled
