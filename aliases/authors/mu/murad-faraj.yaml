id: murad-faraj
name:
  ar: مراد فرج
  en: Murad Faraj
  translit: Murād Faraj
died: 1375
prominence: 1
tradition: jewish
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1375MuradFaraj
sources:
  - work: openiti
    at: 1375MuradFaraj
    for:
      - name
      - died
review:
  status: model-labelled
