id: muhammad-alawi-basha
name:
  ar: محمد علوي باشا
  en: Muhammad Alawi Basha
died: 1337
prominence: 1
fields:
  - physician
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/298
    for:
      - name
      - died
review:
  status: model-labelled
