id: ali-ibn-muhammad-ibn-al-walid
name:
  ar: علي بن محمد بن الوليد
  en: Ali ibn Muhammad ibn al-Walid
died: 612
prominence: 2
tradition: ismaili
regions:
  - yemen
ids:
  openiti: 0612CaliIbnWalidYamani
sources:
  - work: kahhala
    at: 7/237
    for:
      - name
      - died
review:
  status: model-labelled
