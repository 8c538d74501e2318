id: ulayya-bint-al-mahdi
name:
  ar: علية بنت المهدي
  en: Ulayya bint al-Mahdi
born: 160
died: 210
prominence: 2
regions:
  - iraq
ids:
  openiti: 0210CulayyaBintMahdi
sources:
  - work: kahhala
    at: 7/267
    for:
      - name
      - born
      - died
review:
  status: model-labelled
