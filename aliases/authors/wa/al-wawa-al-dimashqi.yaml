id: al-wawa-al-dimashqi
name:
  ar: الوأواء الدمشقي
  en: al-Wa'wa al-Dimashqi
  translit: al-Waʼwāʼ al-Dimashqī
died: about 385
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو الفرج
  nisba:
    - الغساني
ids:
  openiti: 0385WaWaDimashqi
sources:
  - work: kahhala
    at: 8/307
    for:
      - name
  - work: hadiyya
    at: 2/56
    for:
      - name
    says:
      died: 390
  - work: openiti
    at: 0385WaWaDimashqi
    for:
      - name
  - work: fihrist
    at: person_2146824348907630147
    for:
      - name
review:
  status: model-labelled
