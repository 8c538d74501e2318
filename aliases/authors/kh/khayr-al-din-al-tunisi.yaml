id: khayr-al-din-al-tunisi
name:
  ar: خير الدين التونسي
  en: Khayr al-Din al-Tunisi
  translit: Khayr al-Dīn al-Tūnisī
born: 1225
died: 1307
prominence: 3
fields:
  - statesman
regions:
  - ifriqiya
ids:
  openiti: 1307KhayrDinTunisi
sources:
  - work: kahhala
    at: 4/133
    for:
      - name
      - born
    says:
      died: 1308
review:
  status: model-labelled
